#!/usr/bin/env bash
# Installs one of the Python programs that the integration tests run against, unless it is there, and prints its folder.
set -euo pipefail

case ${1:-} in
  # AGPL: it is run by the tests, and is no part of Parley.
  lti) packages=(lti-consumer-xblock==11.4.4 cryptography) ;;
  lrs) packages=('ralph-malph[cli,lrs]==5.1.0' requests) ;;
  # AGPL too.
  openviking) packages=(openviking==0.5.2) ;;
  *) echo "usage: $0 lti | lrs | openviking" >&2 && exit 2 ;;
esac

dir=${XDG_CACHE_HOME:-$HOME/.cache}/parley-counterparts/$1
mkdir -p "$dir"
exec 9>"$dir/lock"
flock 9
if [ "$(cat "$dir/installed" 2>/dev/null)" != "${packages[*]}" ]; then
  python3 -m venv "$dir"
  "$dir/bin/pip" install --quiet --no-compile "${packages[@]}" >&2
  echo "${packages[*]}" >"$dir/installed"
fi
echo "$dir"
