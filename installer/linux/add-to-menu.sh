#!/bin/sh
# Gives this copy of Medbay a menu entry and the .medbay file type, for this user.
# With --remove, takes them away again.
set -eu
here=$(dirname "$(readlink -f "$0")")
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=applications/medbay.desktop

for file in $entry mime/packages/medbay.xml icons/hicolor/scalable/apps/medbay.svg; do
    if [ "${1:-}" = --remove ]; then
        rm -f "$share/$file"
    else
        install -D -m 644 "$here/share/$file" "$share/$file"
    fi
done
if [ -f "$share/$entry" ]; then
    # The escapes are those of a quoted argument in a desktop entry.
    program=$(printf %s "$here/medbay" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
    sed -i /^Exec=/d "$share/$entry"
    printf 'Exec="%s" %%f\n' "$program" >>"$share/$entry"
fi
if command -v update-mime-database >/dev/null; then update-mime-database "$share/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$share/applications"; fi
