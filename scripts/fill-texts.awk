# Reads the catalogues' [page] sections, then fills each {{key}} of the page that follows them.

FILENAME ~ /\.toml$/ {
  if (/^\[/) section = $0
  if (section == "[page]" && $2 == "=") {
    code = FILENAME
    gsub(/.*\/|\.toml$/, "", code)
    text = $0
    gsub(/^[^"]*"|"$/, "", text)
    # Without the style every language shows, so a space keeps them apart.
    gap = ($1 in texts) ? " " : ""
    texts[$1] = texts[$1] gap "<span data-lang=\"" code "\">" text "</span>"
  }
  next
}

{
  while (match($0, /\{\{[a-z_]+\}\}/)) {
    key = substr($0, RSTART + 2, RLENGTH - 4)
    if (!(key in texts)) {
      print "index.html: no catalogue has page." key >"/dev/stderr"
      exit 1
    }
    $0 = substr($0, 1, RSTART - 1) texts[key] substr($0, RSTART + RLENGTH)
  }
  print
}
