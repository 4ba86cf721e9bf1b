#!/bin/bash
# parlor-theme(5) lists every theme, and every role as themes/base/ declares and describes it.
set -euo pipefail
page=$PARLOR_DATA/man/parlor-theme.5
for theme in "$PARLOR_DATA"/themes/*.ini; do
	grep -qE "^\.It Cm (.* )?$(basename "$theme" .ini)\b" "$page"
done

{
	sed '/made from themes\/base/q' "$page"
	awk '
	function finish() {
		if (role == "") return
		if (about == "") { print "no comment describes " role >"/dev/stderr"; exit 1 }
		gsub(/\\/, "\\e", about)
		gsub(/-/, "\\-", role)
		printf ".It Cm %s\n\\&%s\n", role, about
		if (sprites) glyphs = glyphs (glyphs != "" ? "; " : "") "sprites"
		if (style glyphs != "") printf ".Pq \\&%s%s%s\n", style, style != "" && glyphs != "" ? "; " : "", glyphs
		role = style = glyphs = sprites = ""
	}
	/^\[/ {
		finish()
		if (open) print ".El"
		open = $0 != "[palette]"
		if (open) printf ".Ss %s\n.Bl -tag -width 15n -compact\n", $0
	}
	/^#/ { comment = (commented ? comment " " : "") substr($0, 3) }
	{ commented = /^#/ }
	open && /^[a-z].*=/ {
		value = $0
		sub(/^[^=]*= */, "", value)
		split($1, name, ".")
		if (name[1] != role) { finish(); role = name[1]; about = comment }
		if (name[2] == "") style = value
		if (name[2] == "sprite") sprites = 1
		if (name[2] != "glyph") next
		count = gsub(/"([^"\\]|\\.)*"|[^ ]+/, "", value)
		glyphs = count (count == 1 ? " glyph" : " glyphs")
	}
	END { finish(); print ".El" }' "$PARLOR_DATA"/themes/base/*.ini
	sed -n '/^\.Sh SEE ALSO/,$p' "$page"
} >true-page

[[ ${1:-} != --rewrite ]] || cp true-page "$page"
diff "$page" true-page
