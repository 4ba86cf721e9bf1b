#!/bin/bash
# Every page renders cleanly at 80 columns, under mandoc and groff, and its references lead somewhere.
set -euo pipefail
cd "$PARLOR_DATA/man"
mandoc -Tlint -W warning ./*
faults=0

# Fails the test if there is any input, which is what is wrong.
refuse() {
	if sed "s/^/$page: $1: /" | grep -a .; then faults=1; fi
}

# Every byte but the first of each character goes, so that a line's length is its width.
too_wide() {
	LC_ALL=C tr -d '\200-\277' | LC_ALL=C sed $'s/.\b//g' | LC_ALL=C awk 'length > 80'
}

# The width that man(1) asks for on a screen of 80 columns.
with_groff() {
	groff -K utf8 -mandoc -Tutf8 -rLL=78n -rLT=78n -P-cbou "$@"
}

# Each line is a page and, if the reference names one, a section of it.
references() {
	awk -v page="$1" '
	function name(line) { sub(/^\.S[xy] /, "", line); sub(/ [.,;:].*/, "", line); return line }
	/(^\.| )Sx / { line = $0; sub(/.*Sx /, "", line); print page, name(line) }
	/(^\.| )Xr (parlor|generate_map)/ {
		for (i = 1; $i !~ /Xr$/; i++);
		print $(i + 1) "." $(i + 2), (last == "in" && before ~ /^\.Sy / ? name(before) : "")
	}
	{ before = last; last = $0 }' "$1"
}

dead_ends() {
	while read -r target section; do
		grep -qsx "\.S[hs] ${section:-NAME}" "$target" || echo "$target $section"
	done
}

# groff may set these characters as a hyphen, curly quotes and accents, which a shell won't take.
# Macros that set something to be typed must have \-, \(aq, \(ga, \(ti and \(ha instead.
unescaped() {
	awk '
	/^\.Ed/ { literal = 0 }
	literal || /^\.(Dl |(.* )?(Cm|Fl|Ic|Li|Pa|Ql) )/ && !/^\.(\\"|Bl)/ {
		line = $0
		gsub(/\\-|Xr [^ ]*/, "", line)
		if (line ~ /[-`~^'\'']/) print NR ": " $0
	}
	/^\.Bd -literal/ { literal = 1 }' "$1"
}

# Under groff, a cell runs into the next if either has no width declared, or it is wider than that.
crowded() {
	awk '
	/^\.Bl -column/ {
		line = substr($0, 12)
		sub(/ -(offset|compact).*/, "", line)
		for (columns = 0; match(line, /"[^"]*"|[^ ]+/); line = substr(line, RSTART + RLENGTH))
			widths[++columns] = RLENGTH - 2 * (substr(line, RSTART, 1) == "\"")
	}
	/^\.El/ { columns = 0 }
	columns && /^\.It / {
		line = substr($0, 5)
		gsub(/(Sy|Pa|Li|Cm) /, "", line)
		gsub(/ ,/, ",", line)
		sub(/^Ta /, " Ta ", line)
		gsub(/Ta Ta/, "Ta  Ta", line)
		count = split(line, cells, / Ta /)
		if (count > columns) print
		for (i = 1; i < count; i++)
			if (length(cells[i]) > widths[i]) print
	}' "$1"
}

for page in *; do
	refuse "too wide under mandoc" < <(mandoc -Tutf8 -O width=78 "$page" | too_wide)
	refuse "too wide under groff" < <(with_groff "$page" 2>/dev/null | too_wide)
	refuse "too wide for its column" < <(crowded "$page")
	refuse "groff warns" < <(with_groff -wmac -z "$page" 2>&1)
	refuse "no such page or section" < <(references "$page" | dead_ends)
	refuse "starts with a macro's name" < <(grep -E '^\.(It|Ss) (An|At|Do|In|No|So) [a-z]' "$page")
	refuse "needs escapes" < <(unescaped "$page")
done

page=src
refuse "no such page" < <(grep -rhoE 'parlor[-a-z]*\([0-9]\)' ../src | tr '(' . | tr -d ')' | dead_ends)
exit $faults
