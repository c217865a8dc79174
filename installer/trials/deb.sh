#!/bin/bash
# Tries the .deb and the .tar.gz of dist/ in a bare Debian root that has no Python.
# shellcheck source=installer/trials/common.sh
. "$(dirname "$0")/common.sh"
version=$(python3 -c "import models; print(models.__version__)")

as_gm() { inside su gm -c "cd && $*"; }

step "Install"
new_bare_root
cp dist/medbay_"$version"_*.deb "$bare/medbay.deb"
apt_inside install /medbay.deb
test -z "$(find "$bare/usr/bin" -name 'python*')"
inside useradd --create-home gm

step "Every library finds what it needs, but for the optional GTK and CUPS"
inside find /opt/medbay -type f -name '*.so*' ! -name '*gtk3*' ! -name '*cups*' \
    -exec env LD_LIBRARY_PATH=/opt/medbay/_internal ldd {} + >"$results/ldd.log"
if grep "not found" "$results/ldd.log"; then false; fi

step "Open the example, and print"
as_gm medbay --demo &
use_window deb /home/gm/ "$bare/home/gm"
as_gm "medbay demo mine.medbay && medbay print mine.medbay -o sheets.pdf"
cp "$bare/home/gm/sheets.pdf" "$results"
expect_sheets "$results/sheets.pdf"

step "The menu entry and the file type"
apt_inside install desktop-file-utils shared-mime-info libglib2.0-bin
inside desktop-file-validate /usr/share/applications/medbay.desktop
as_gm gio info -a standard::content-type mine.medbay | grep application/x-medbay
as_gm gio mime application/x-medbay | grep "^Default.*medbay.desktop"

step "Upgrade and uninstall, leaving the GM's files as they were"
before=$(fingerprint "$bare/home/gm")
apt_inside install --reinstall /medbay.deb
apt_inside purge medbay
test "$before" = "$(fingerprint "$bare/home/gm")"
test ! -e "$bare/opt/medbay"
test -z "$(find "$bare/usr" -iname '*medbay*')"

step "The portable build, from its menu entry"
cp dist/medbay-"$version"-linux-*.tar.gz "$bare/medbay.tar.gz"
as_gm "mkdir 'my games' && tar -xf /medbay.tar.gz -C 'my games' && my*/medbay/add-to-menu.sh"
as_gm gio mime application/x-medbay | grep "^Default.*medbay.desktop"
as_gm "gio launch .local/share/applications/medbay.desktop mine.medbay | cat" &
use_window portable /home/gm/ "$bare/home/gm"
as_gm "my*/medbay/add-to-menu.sh --remove"
test ! -e "$bare/home/gm/.local/share/applications/medbay.desktop"

step "Passed. Pictures are in $results"
