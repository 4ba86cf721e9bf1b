#!/bin/bash
# What is missing is installed, with a word first; or named, where there is no apt.
set -euo pipefail
trap 'echo "failed at line $LINENO: $BASH_COMMAND"' ERR
# The script looks in the sbin folders too, where no apt-get is kept.
mkdir bin
ln -s "$(command -v env)" bin/
stub() {
	printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
	chmod +x "bin/$1"
}
need() {
	env -u CC -u PKG_CONFIG PATH="$PWD/bin" "$PARLOR_DATA/.ci/need" play 2>&1
}

stub id 'echo 1000'
if said=$(need); then
	exit 1
fi
[[ $said == "Please install"*libtermkey-dev*libjansson-dev*libunibreak-dev ]]

stub apt-get 'echo "apt-get $*"'
stub sudo 'echo sudo; exec "$@"'
[[ $(need) == "Installing missing packages"*sudo*"apt-get install"*libncurses-dev* ]]

stub id 'echo 0'
[[ $(need) != *sudo* ]]

stub cc true
stub pkg-config true
[[ -z $(need) ]]

# Nothing that brings a service or an account is ever installed.
if grep -E '(program|library) .*(openssh|man-db|fish)' "$PARLOR_DATA/.ci/need"; then
	exit 1
fi
