#!/bin/sh
# Installs those of the named Debian packages that are missing.
set -eu
if apt-get --simulate --no-upgrade --no-install-recommends install "$@" >/dev/null 2>&1 &&
    ! apt-get --simulate --no-upgrade --no-install-recommends install "$@" | grep -q ^Inst; then
    exit 0
fi
[ "$(id -u)" = 0 ] || exec sudo "$0" "$@"
apt-get update -qq || true # one dead source need not stop the install
DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-upgrade --no-install-recommends "$@"
