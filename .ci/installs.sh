#!/usr/bin/env bash
# Installs Brink outside the checkout, from its tarball and from a git URL, and uses each on the system's Node.
set -euo pipefail
checkout=$PWD
work=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill "$server"; rm -rf "$work"' EXIT
export BRINK_HOME=$work/home

use() {
  local brink=$1 url=
  "$brink" --version
  rm -f "$work/Installed.brink"
  : >"$work/output"
  DISPLAY='' WAYLAND_DISPLAY='' "$brink" "$work/Installed.brink" --no-open >>"$work/output" &
  server=$!
  for _ in {1..100}; do
    url=$(grep -o 'http://.*' "$work/output") && break
    sleep 0.2
  done
  curl -fsS --noproxy '*' "$url" | grep -q '<title>Brink</title>'
  kill "$server"
  wait "$server"
  server=
  [[ $(head -c 15 "$work/Installed.brink") == 'SQLite format 3' ]]
  # The desktop app needs this package, which downloads the binary at first launch.
  (cd "$(dirname "$(realpath "$brink")")" && node -e "require.resolve('electron/install.js')")
}

tarball=$work/$(npm pack --silent --pack-destination "$work")
cd "$work"

echo 'From the tarball'
npm install --loglevel=error --global --prefix "$work/packed" "$tarball"
use "$work/packed/bin/brink"

echo 'From a git URL'
npm install --loglevel=error --global --install-links --prefix "$work/git" "git+file://$checkout#$(git -C "$checkout" rev-parse HEAD)"
use "$work/git/bin/brink"
