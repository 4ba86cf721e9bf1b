#!/bin/bash
# From the tarball, the package and a clone: install, remove the sources, and play from elsewhere.
set -euo pipefail
checkout=$PARLOR_DATA
unset PARLOR_DATA BUILD PROGRAM ONLY PREFIX DESTDIR LDFLAGS MANPATH
export CFLAGS=-O0 DEB_BUILD_OPTIONS=noopt
tmux=(tmux -u -S "$HOME/socket" -f /dev/null)
trap '"${tmux[@]}" kill-server 2>/dev/null || true' EXIT
trap 'echo "failed at line $LINENO: $BASH_COMMAND"' ERR

await() {
	local deadline=$((SECONDS + 60))
	until "${tmux[@]}" capture-pane -p -t "$1" | grep -F -- "$2" >/dev/null; do
		((SECONDS < deadline))
		sleep 0.05
	done
}

# start SESSION PREFIX ARGUMENTS: runs the program by its name, as from a shell.
start() {
	"${tmux[@]}" new-session -d -s "$1" -x 80 -y 24 -c / "PATH=$2/bin parlor $3"
}

play_a_run() {
	start "$2-run" "$1" "--player $2 run --seed 1"
	await "$2-run" "The Tinker"
	"${tmux[@]}" send-keys -t "$2-run" Enter
	await "$2-run" "floor 1 of 8"
	(cd / && "$1/bin/parlor" run --seed 1 --bot careful --runs 1 --json) | grep '"status":"won"' >/dev/null
}

play_at_a_table() {
	start "$2-ann" "$1" "--player $2-ann influence example --table $2 --agents person,person"
	await "$2-ann" "$2-ann"
	start "$2-bob" "$1" "--player $2-bob join $2"
	await "$2-ann" "$2-bob"
	await "$2-bob" "A attacks"
	"${tmux[@]}" send-keys -t "$2-ann" g
	await "$2-bob" "A grows"
}

# Opens a piece of each game's installed content, and reads its help.
try() {
	local prefix=$1 player=$2 game
	play_a_run "$prefix" "$player"
	play_at_a_table "$prefix" "$player"
	for game in iteration cubes "influence example" morpheus; do
		start "$player-${game% *}" "$prefix" "--player $player $game"
		await "$player-${game% *}" help
		"${tmux[@]}" send-keys -t "$player-${game% *}" F1
		await "$player-${game% *}" "Rules and keys"
	done
	for game in iteration cubes influence morpheus; do
		(cd / && printf '3\nlook\n' | "$prefix/bin/parlor" --player "$player" --plain $game) | grep '^> ' >/dev/null
	done
	"$prefix/bin/parlor" check "$prefix"/share/parlor/{levels,*/*.{json,csv,map,dream},themes/*} >/dev/null
	"$prefix/bin/generate_map" "$prefix/share/parlor/maps/example.csv" example.map >/dev/null
	cmp example.map "$prefix/share/parlor/maps/example.map"
	mandoc -T ascii "$prefix/share/man/man6/parlor.6" | sed 's/.\x08//g' | grep 'Iteration II' >/dev/null
	test -s "$(echo "$prefix"/share/man/man7/parlor-tutorial.7*)"
	test -s "$prefix/share/bash-completion/completions/parlor"
	test -s "$prefix/share/vim/vimfiles/syntax/dream.vim"
}

mkdir copy
tar -C "$checkout" --exclude=./.build --exclude=./.git --exclude=./parlor -cf - . | tar -C copy -xf -
make -s -C copy dist
tar -xf copy/parlor-*.tar.gz
sources=$(echo parlor-*)

git -C "$sources" init -q
git -C "$sources" add .
git -C "$sources" -c user.name=test -c user.email=test@localhost commit -qm sources
git clone -q "file://$PWD/$sources" clone

make -s -C "$sources" -j2 install PREFIX="$HOME/from-tarball" CPPFLAGS=-DNDEBUG LDFLAGS=-Wl,-rpath,/marked
grep -q /marked from-tarball/bin/parlor
make -s -C "$sources" deb >/dev/null
dpkg-deb -x "$sources"/parlor_*.deb from-package
for library in libncursesw6 libtermkey1 libinih1 libjansson4 libsqlite3-0; do
	dpkg-deb -f "$sources"/parlor_*.deb Depends | grep -q $library
done
dpkg-deb -e "$sources"/parlor_*.deb control
(cd from-package && md5sum --quiet -c ../control/md5sums)
readelf -d from-package/usr/bin/parlor | grep BIND_NOW >/dev/null
if command -v lintian >/dev/null; then
	lintian --allow-root --fail-on error,warning "$sources"/parlor_*.deb
fi
test -z "$(git -C "$sources" status --porcelain)"

make -s -C clone -j2 install DESTDIR="$HOME/from-clone" PREFIX=/opt/games
make -s -C clone install DESTDIR="$HOME/undone"
make -s -C clone uninstall DESTDIR="$HOME/undone"
test -z "$(find undone ! -type d)"

rm -rf copy clone "$sources"
try "$HOME/from-tarball" tarball
try "$HOME/from-package/usr" package
try "$HOME/from-clone/opt/games" clone
