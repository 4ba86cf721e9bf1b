#!/bin/bash
# Includes point down the layers, as ARCHITECTURE.md says.
set -eu
cd "$PARLOR_DATA/src"
faults=0

# forbid PATTERN FILE...: none of those files includes a header that matches.
forbid() {
	local pattern=$1
	shift
	if grep -HnE "^#include [\"<]($pattern)" "$@"; then
		faults=1
	fi
}

above=
for layer in cli shell games engine ui term base; do
	mapfile -t files < <(find $layer -name '*.[ch]')
	[[ -z $above ]] || forbid "(${above#|})/" /dev/null "${files[@]}"
	[[ $layer == shell || $layer == term ]] || forbid term/ /dev/null "${files[@]}"
	[[ $layer == term ]] || forbid 'n?curses|termkey|term\.h' /dev/null "${files[@]}"
	above+="|$layer"
done
forbid '\.\.' -r .

for game in games/*/; do
	if grep -Hn '^#include "games/' "$game"* | grep -v "\"$game"; then
		faults=1
	fi
	# Rules know nothing of screens, even by way of another header.
	for file in "$game"*{format,rules,solver,opponent,generator}*.c; do
		if [[ -e $file ]] && cc -MM -MG -I. "$file" | grep -q ' ui/'; then
			echo "$file reaches ui/"
			faults=1
		fi
	done
done
exit $faults
