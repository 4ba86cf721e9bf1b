#!/bin/bash
# Each shell takes its completions, and they offer what the program's tables hold.
set -euo pipefail
trap 'echo "failed at line $LINENO: $BASH_COMMAND"' ERR
for shell in bash zsh fish; do
	"$PARLOR" completions $shell >"for-$shell"
done

# shellcheck disable=SC1091 # just written
. ./for-bash
offers() {
	COMP_WORDS=("$@")
	COMP_CWORD=$(($# - 1))
	_parlor parlor "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
	echo "${COMPREPLY[*]}"
}
[[ $(offers parlor so) == solve ]]
[[ $(offers parlor generate pu) == puzzle ]]
[[ $(offers parlor arena --ag) == --agents ]]
[[ $(offers parlor check --ag) == "" ]]
[[ $(offers parlor convert --dialect or) == original ]]
for theme in "$PARLOR_DATA"/themes/*.ini; do
	theme=$(basename "$theme" .ini)
	[[ $(offers parlor --theme "$theme") == "$theme" ]]
done

grep -F -- '"--agents=[' for-zsh >/dev/null
grep -F -- '-n __fish_use_subcommand -a playtest' for-fish >/dev/null

# The other two shells are tried where this machine has them.
if command -v zsh >/dev/null; then
	zsh -fc '_arguments() { print -l -- "$@" }; words=(parlor arena); source ./for-zsh' | grep -F -- '--agents=[' >/dev/null
fi
if command -v fish >/dev/null; then
	fish --no-config -c 'source for-fish; complete -C "parlor playt"' | grep ^playtest >/dev/null
fi
