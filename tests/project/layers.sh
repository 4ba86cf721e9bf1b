#!/bin/bash
# Includes point down the layers, as ARCHITECTURE.md says, and never go round in a circle.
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

# A .c file and its header count as one.
grep -r '^#include "' . | sed -E 's,^\./(.*)\.[ch]:#include "(.*)\.h".*,\1 \2,' | tsort >/dev/null || faults=1
exit $faults
