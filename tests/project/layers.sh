#!/bin/bash
# Includes point down the layers, as ARCHITECTURE.md says, and nothing goes round in a circle.
set -eu
cd "$PARLOR_DATA/src"
faults=0

# forbid PATTERN PLACE...: nothing in those files and folders includes a header that matches.
forbid() {
	local pattern=$1
	shift
	if grep -rHnsE "^#include [\"<]($pattern)" "$@" | grep .; then
		faults=1
	fi
}

above=
for layer in cli shell host run games engine ui term base; do
	[[ -z $above ]] || forbid "(${above#|})/" $layer
	[[ $layer == shell || $layer == term ]] || forbid term/ $layer
	[[ $layer == term ]] || forbid 'n?curses|termkey|term\.h' $layer
	[[ $layer == games ]] || forbid games/ $layer
	above+="|$layer"
done
forbid '\.\.' .

for game in games/*/; do
	if grep -rHn '^#include "games/' "$game" | grep -v "\"$game"; then
		faults=1
	fi
	forbid 'engine/play/(session|frame)' "$game"
	for folder in rules format solver view editor; do
		[[ -d $game$folder ]] || { echo "$game has no $folder/" && faults=1; }
	done
done

# Rules know nothing of screens, even by way of another header.
while read -r file; do
	if cc -MM -MG -I. "$file" | grep -q ' ui/'; then
		echo "$file reaches ui/"
		faults=1
	fi
done < <(find . -name '*.c' | grep -E '/(rules|format|solver|store)/')

grep -r --include='*.h' '^#include "' . | sed -E 's,^\./(.*):#include "(.*)".*,\1 \2,' | tsort >/dev/null || faults=1

# No files call one another in a circle. The first pass finds where each function is defined.
mapfile -t sources < <(find . -name '*.c')
awk '
	!second && /^[A-Za-z].*\(/ && !/;$/ {
		name = substr($0, 1, index($0, "(") - 1)
		sub(/.*[ *]/, "", name)
		own[FILENAME, name]
		if (!/static /) home[name] = FILENAME
	}
	second && /^\t/ {
		gsub(/\/\*.*|^\t* \*.*|"[^"]*"/, "")
		for (i = split($0, words, /[^A-Za-z0-9_]+/); i > 0; i--)
			if (words[i] in home && !((FILENAME, words[i]) in own))
				print FILENAME, home[words[i]]
	}' "${sources[@]}" second=1 "${sources[@]}" | tsort >/dev/null || faults=1

# One name means one type.
if grep -rhoE '^(typedef .*)?\} [A-Z][A-Za-z]*;' . | sed 's/.*} //' | sort | uniq -d | grep .; then
	faults=1
fi
exit $faults
