#!/bin/bash
# Tries the README's two commands, a wheel, `pip install git+file://` and the Linux build on the
# last commit, in a bare Debian root that has only Python and git. Its arguments go to pytest.
# shellcheck source=installer/trials/common.sh
. "$(dirname "$0")/common.sh"

step "Clone"
new_bare_root
apt_inside install python3 python3-venv git
cp /etc/ssl/certs/ca-certificates.crt "$bare/etc/ssl/certs" # pip trusts whom this machine trusts
printf '[global]\ncert = /etc/ssl/certs/ca-certificates.crt\n' >"$bare/etc/pip.conf"
git clone --quiet --no-hardlinks . "$bare/medbay"

in_clone() { inside env -C /medbay "$@"; }

step "The README's command to run it"
in_clone python3 installer/start.py --demo 2>"$results/start.log" &
use_window start /root/ "$bare/root"

step "A wheel"
inside python3 -m venv /from-wheel
inside /from-wheel/bin/pip wheel --quiet --no-deps --wheel-dir /wheels /medbay
inside sh -c "/from-wheel/bin/pip install --quiet /wheels/*.whl"
in_clone python3 -m installer.smoke /from-wheel/bin/medbay

step "pip install git+file://"
inside python3 -m venv /from-git
inside /from-git/bin/pip install --quiet git+file:///medbay
in_clone python3 -m installer.smoke /from-git/bin/medbay
inside /from-git/bin/medbay --demo &
use_window git /root/ "$bare/root"

step "The README's command to test it"
in_clone env -u DISPLAY python3 installer/start.py test "$@" 2>"$results/test.log"

step "The Linux build"
in_clone python3 -m installer --apt

step "Passed. Pictures are in $results"
