#!/bin/bash
# Every page is clean mdoc that fits 80 columns, and its examples are true.
#
# In a page, a literal block after the comment `file: NAME` is written to that file. In one after
# the comment `run`, each line that starts with $ is a command, which must succeed and print the
# lines that follow it, other than "...".
set -euo pipefail
PATH=${PARLOR%/*}:$PATH
mandoc -Tlint -W warning "$PARLOR_DATA"/man/*
faults=0

complain() {
	echo "$page: $1"
	faults=1
}

take_line() {
	if [[ $mode == file ]]; then
		printf '%s\n' "$1" >>"$name"
	elif [[ $1 == *\\ && ($1 == '$ '* || -n $begun) ]]; then
		begun+=$1$'\n'
	elif [[ $1 == '$ '* || -n $begun ]]; then
		command=$begun$1 begun=
		output=$(sh -c "${command#$ }" 2>&1 </dev/null) || complain "$command failed: $output"
	elif [[ ! $1 =~ ^\ *\.\.\.$ && $output != *"$1"* ]]; then
		complain "$command does not print \"$1\", but:"$'\n'"$output"
	fi
}

for page in "$PARLOR_DATA"/man/*; do
	if mandoc -Tutf8 -O width=78 "$page" | sed 's/.\x08//g' | grep -E '^.{81}'; then
		complain "those lines are too wide"
	fi
	mkdir "$HOME/${page##*/}"
	cd "$HOME/${page##*/}"
	mode='' begun=''
	while IFS= read -r line; do
		case $line in
		'.\" file: '*)
			mode=file name=${line#*file: }
			mkdir -p "$(dirname "$name")"
			: >"$name"
			;;
		'.\" run') mode=run ;;
		.Ed) mode= ;;
		.Bd*) ;;
		*) [[ -z $mode ]] || take_line "$line" ;;
		esac
	done < <(sed 's/\\&//g; s/\\(rA/⇒/g; s/\\(aq/'"'"'/g; s/\\(dq/"/g; s/\\(ti/~/g; s/\\(ha/^/g; s/\\-/-/g; s/\\e/\\/g' "$page")
done

tmux -S "$HOME/socket" -f /dev/null start-server \; source-file "$HOME/parlor-tmux.7/tmux.conf"
exit $faults
