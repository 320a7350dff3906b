# Prints the most stack that any chain of calls in a Thumb image can reserve, written to or not.
#
# Reads `llvm-readelf --stack-sizes`, then `llvm-objdump -d`. A function that calls itself is
# counted `depth` times. Callbacks are the user's, and are not followed.

FNR == NR {
  if ($1 ~ /^[0-9]+$/) for (i = 2; i <= NF; i++) { sub(/,$/, "", $i); declared[$i] = $1 }
  next
}

/^[0-9a-f]+ <[^$].*>:$/ { name = substr($2, 2, length($2) - 3); prologue[name] = 0 }

# The compiler's helpers come prebuilt and declare no size, so theirs is read from their code.
$2 == "push" { prologue[name] += 4 * (NF - 2) }
$2 == "sub" && $3 == "sp," { prologue[name] += substr($4, 2) }

$2 ~ /^b/ && $4 ~ /^<[^+]*>$/ {
  callee = substr($4, 2, length($4) - 2)
  if (callee != name) callees[name] = callees[name] " " callee
  else if ($2 == "bl") recursive[name] = 1
}

function refuse(why) { print why > "/dev/stderr"; exit 1 }

function bound(name,    list, i, below, deepest) {
  if (name in known) return known[name]
  if (entered[name]++) refuse(name " is in a cycle of calls")
  if (name in recursive && !depth) refuse(name " calls itself, and no depth is stated")
  for (i = split(callees[name], list); i > 0; i--) {
    below = bound(list[i])
    if (below > deepest) deepest = below
  }
  frame = name in declared ? declared[name] : prologue[name]
  return known[name] = deepest + frame * (name in recursive ? depth : 1)
}

END {
  if (!("main" in declared && "main" in prologue)) refuse("the image has no stack sizes or no code")
  for (start in declared) if (bound(start) > most) most = known[start]
  print most
}
