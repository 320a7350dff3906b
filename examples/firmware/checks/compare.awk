# Prints what is wrong with the measured costs, a line a fault. It reads three sets of Markdown
# tables, each announced by the variable `part`:
#
#     shortfalls   the README, which may own up to a missed target: | solver | input | chips | why |
#     recorded     figures.md
#     measured     this run's tables, in the same form

BEGIN { FS = " *[|] *"; MOST_GROWTH = 1.05; split("sample typical worst", NEEDED_KINDS, " ") }

/^## / { section = substr($0, 4) }

part == "shortfalls" && section == "Missed targets" && /^\| [a-z]/ && $2 != "solver" {
  for (i = split($4, chips, ", "); i > 0; i--) admitted[chips[i] ", " $2 ", " $3] = 1
}

# Only the tables of costs have nine columns.
part == "shortfalls" || NF != 11 || $7 !~ /^[0-9]+$/ { next }

{ name = section ", " $2 ", " $4; count = $7 }

part == "recorded" { recorded[name] = count; next }

{
  if (measured[name]++) print name ": two rows have this name"
  if (!(name in recorded)) print name ": no figure is recorded; run ./check renew"
  else if (count > MOST_GROWTH * recorded[name]) print name ": " count " is over 5% more than the recorded " recorded[name]
  if ($10 ~ /missed/) {
    missed[name] = 1
    if (!(name in admitted)) print name ": " count " against plain code's " $8 " (" $10 ")"
  }
  if (section !~ /AVR/ && $6 >= stack_budget) print name ": the stack takes " $6 " bytes"
  solvers[$2] = kinds[$2, $3] = 1
}

END {
  for (name in recorded) if (!(name in measured)) print name ": it is recorded, but was not measured"
  for (name in admitted) if (!(name in missed)) print name ": the README lists it as missed, and it is not"
  for (solver in solvers) for (i in NEEDED_KINDS) {
    if (!((solver, NEEDED_KINDS[i]) in kinds)) print solver " has no " NEEDED_KINDS[i] " row"
  }
}
