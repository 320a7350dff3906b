# Turns what count.rs prints into rows of a Markdown table, and marks each target that is missed.
# The AVR has no targets.

BEGIN { FS = "|"; WAIVED_BELOW = 2000; FIVE_TRIBES_WORST_TO_TYPICAL = 4 }

NF == 7 {
  kind = $1; ours = $5; plain = $6; target = $7
  if (kind == "steps") {
    ratio = ""; aim = "at most " target; met = ours <= target
  } else {
    ratio = sprintf("%.2f", int(100 * plain / ours) / 100); aim = target "×"; met = plain >= target * ours
    if (!met && target == 1 && ours < WAIVED_BELOW) { aim = "waived"; met = 1 }
  }
  if (kind == "typical" && !typical) typical = ours
  if (kind == "worst" && solver == "five-tribes") {
    aim = aim ", and " FIVE_TRIBES_WORST_TO_TYPICAL "× typical at most"
    met = met && ours <= FIVE_TRIBES_WORST_TO_TYPICAL * typical
  }
  verdict = board == "avr" ? "" : met ? aim : aim " **missed**"
  print "| " solver " | " kind " | " $2 " | " $3 " | " $4 " | " ours " | " plain " | " ratio " | " verdict " |"
}
