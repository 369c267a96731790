# Sums gcovr's CSV by part, and fails if a part has under 90% of its lines run.
NR > 1 {
  split($1, path, "/")
  part = path[1] == "src" ? path[2] : path[3]
  if (!(part in lines)) order[++count] = part
  lines[part] += $2
  run[part] += $3
  lines["all"] += $2
  run["all"] += $3
}

END {
  order[++count] = "all"
  for (i = 1; i <= count; ++i) {
    part = order[i]
    share = lines[part] ? 100 * run[part] / lines[part] : 0
    if (share < 90) failed = 1
    printf "%-10s %5d of %5d lines  %5.1f%%%s\n", part, run[part], lines[part], share,
      share < 90 ? "  UNDER 90%" : ""
  }
  exit failed
}
