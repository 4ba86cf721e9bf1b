#!/bin/bash
# The program exports none of its own functions, which a library might take for one of its own.
set -euo pipefail
ours=$(grep -rhoE '^[A-Za-z][^(]*[ *][a-z0-9_]+\(' "$PARLOR_DATA/src" --include='*.c' | grep -oE '[a-z0-9_]+\($' | tr -d '(')
grep -x utf8_bytes <<<"$ours" >/dev/null
if nm -D --defined-only "$PARLOR" | awk '{ print $3 }' | grep -Fx "$ours"; then
	exit 1
fi

# Nor does it call what only Linux or GNU has.
theirs='memfd_create|ppoll|prctl|versionsort|strverscmp|pipe2|reallocarray|memrchr|mempcpy|fgetpwent'
if grep -rnE "\\b($theirs)\\b|/proc/" "$PARLOR_DATA/src"; then
	exit 1
fi
