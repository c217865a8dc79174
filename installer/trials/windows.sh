#!/bin/bash
# Tries the Windows installer and the portable zip of dist/ under Wine.
# shellcheck source=installer/trials/common.sh
. "$(dirname "$0")/common.sh"
name=$PWD/dist/Medbay-$(python3 -c "import models; print(models.__version__)")-windows
wine=$PWD/installer/windows/wine.sh
"$wine" cmd /c exit # sets Wine up, the first time
user=$work/wine/prefix/drive_c/users/$(id -un)
folder=$user/AppData/Local/Programs/Medbay
data=$user/AppData/Local/Medbay
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Medbay.lnk"
here="C:\\users\\$(id -un)\\trial\\"
rm -rf "$folder" "$data" "$user/trial" && mkdir "$user/trial" && cd "$user/trial"

# Wine ends its desktop, and so lets go of a display, only when its last program has gone.
await_wine() { WINEPREFIX=$work/wine/prefix wineserver --wait; }

registered() { "$wine" reg query "HKCU\\Software\\Classes\\$1" | tr -d '\r' | sed -n 's/.*REG_SZ *//p'; }

step "Install"
await_wine
"$wine" "$name-setup.exe" /S
test -f "$shortcut"

step "The window has no console, and the command line has one"
x86_64-w64-mingw32-objdump -p "$folder/Medbay.exe" | grep "Windows GUI"
x86_64-w64-mingw32-objdump -p "$folder/medbay-cli.exe" | grep "Windows CUI"

step "Print"
"$wine" "$folder/medbay-cli.exe" demo "Łódź nights.medbay" | grep Łódź
"$wine" "$folder/medbay-cli.exe" print "Łódź nights.medbay" -o sheets.pdf
cp sheets.pdf "$results"
expect_sheets sheets.pdf

step "Open a campaign by its file type"
# Wine's shell overlooks one user's file types, so this follows the registry as Explorer would.
opener=$(registered "$(registered .medbay)\\shell\\open\\command" | cut -d'"' -f2)
"$wine" "$opener" "${here}Łódź nights.medbay" &
use_window installed "$here" .

step "Upgrade and uninstall, leaving the GM's files as they were"
cp "Łódź nights.medbay" "$folder/_internal/misplaced.medbay"
before=$(fingerprint . "$data" "$folder/_internal/misplaced.medbay")
"$wine" "$name-setup.exe" /S
"$wine" "$folder/medbay-cli.exe" --version
"$wine" "$folder/Uninstall.exe" /S
await_wine
test "$before" = "$(fingerprint . "$data" "$folder")"
test ! -e "$shortcut"
if registered .medbay 2>/dev/null; then false; fi

step "The portable build"
python3 -m zipfile --extract "$name-portable.zip" "Mes jeux à moi"
"$wine" "Mes jeux à moi/Medbay/Medbay.exe" --demo &
use_window portable "$here" .

step "Passed. Pictures are in $results"
