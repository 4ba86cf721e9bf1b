#!/bin/bash
# The manual's examples are true. In a page, a comment says what to do with the display after it:
#
#   file: NAME    write it to that file
#   run           each line that starts with $ is a command. It must succeed, and print the lines
#                 that follow it, whole and in order. In those, "..." stands for any text
#   run: fails    the same, but the command must exit with 1
#   play          each line is a command that opens a screen. With --plain it must succeed
#   not run: WHY  nothing. A display that has a $ line needs one of these comments
#   screen: NAME  nothing here. The display is a screen, which tests/screens/tutorial.screen checks
set -euo pipefail
PATH=${PARLOR%/*}:$PATH
faults=0

complain() {
	echo "$page: $1"
	faults=1
}

# Leaves what the command printed in $unread.
run() {
	local status=0
	command=$1
	output=$(sh -c "$command" 2>&1 </dev/null) || status=$?
	[[ $status == "$2" ]] || complain "$command exits with $status: $output"
	unread=$output$'\n'
}

expect_line() {
	local pattern
	[[ $1 != ... ]] || return 0
	pattern=$(printf '%s' "$1" | sed 's/[][*?\\()|]/\\&/g; s/\.\.\./*/g')
	while [[ -n $unread ]]; do
		local printed=${unread%%$'\n'*}
		unread=${unread#*$'\n'}
		# shellcheck disable=SC2053 # it is a pattern
		[[ $printed != $pattern ]] || return 0
	done
	complain "$command does not print \"$1\", but:"$'\n'"$output"
}

take_line() {
	local line=$begun$1
	begun=
	case $mode:$line in
	file:*) printf '%s\n' "$line" >>"$name" ;;
	play:*\\ | run:'$ '*\\) begun=$line$'\n' ;;
	play:*) run "$line --plain" 0 ;;
	run:'$ '*) run "${line#$ }" "$expected" ;;
	run:*) expect_line "$line" ;;
	:'$ '*) complain "no comment says whether to run: $line" ;;
	esac
}

unescape() {
	sed -e 's/\\&//g; s/\\(rA/⇒/g; s/\\(dq/"/g; s/\\(ti/~/g; s/\\(ha/^/g; s/\\(ga/`/g' \
		-e "s/\\\\(aq/'/g" -e 's/\\-/-/g; s/\\e/\\/g' "$1"
}

for page in "$PARLOR_DATA"/man/*; do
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
		'.\" run') mode=run expected=0 ;;
		'.\" run: fails') mode=run expected=1 ;;
		'.\" play') mode=play ;;
		'.\" not run: '* | '.\" screen: '*) mode=skip ;;
		.Bd*) ;;
		.Ed) mode= ;;
		'.Dl '*)
			take_line "${line#.Dl }"
			mode=
			;;
		*) take_line "$line" ;;
		esac
	done < <(unescape "$page")
done

tmux -S "$HOME/socket" -f /dev/null start-server \; source-file "$HOME/parlor-tmux.7/tmux.conf"
exit $faults
