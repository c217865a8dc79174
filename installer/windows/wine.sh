#!/bin/bash
# Runs a Windows program under Wine, on Debian. `python` is a Windows Python with Medbay's
# libraries and tools:
#   installer/windows/wine.sh python -m pytest
# The first run sets everything up in $MEDBAY_WORK/wine, and needs micromamba.
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")/../..
work=${MEDBAY_WORK:-$HOME/.cache/medbay}/wine
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscms=n;mscoree,mshtml,winemenubuilder.exe=d"
export LC_ALL=C.UTF-8 # Wine reads file names in the locale's encoding
python=$work/python
system32=$WINEPREFIX/drive_c/windows/system32

set_up() {
    "$root/installer/linux/need.sh" wine wine64 nsis binutils-mingw-w64-x86-64
    rm -rf "$work" && mkdir -p "$work"
    wineboot --init
    winecfg -v win10
    micromamba create -qy -p "$python" --platform win-64 -c conda-forge python=3.12
    rm -r "${python:?}/lib"    # Windows would confuse it with Lib
    rm "$python/DLLs/_wmi.pyd" # optional, and of no use on Wine
    python3 -m venv "$work/uv" && "$work/uv/bin/pip" install -q uv
    install_libraries
    supply_icu
    supply_mscms
}

install_libraries() {
    "$work/uv/bin/uv" pip install -q --python "$work/uv" --target "$python/Lib/site-packages" \
        --python-platform x86_64-pc-windows-msvc --python-version 3.12 \
        -r "$root/pyproject.toml" --all-extras -c "$root/installer/constraints.txt"
}

# Qt needs two DLLs that Windows has and Wine 8 lacks. They go into the prefix, never the bundle.
supply_icu() {
    micromamba create -qy -p "$work/icu" --platform win-64 -c conda-forge icu=78
    cp "$work"/icu/Library/bin/icu{uc,dt}78.dll "$system32"
    x86_64-w64-mingw32-objdump -p "$python/Lib/site-packages/PySide6/Qt6Core.dll" |
        grep -oE '\b(ucnv|UCNV)_\w+' | sort -u | sed 's/.*/& = icuuc78.&_78/' | link_dll icuuc
}

supply_mscms() {
    printf '%s = nothing\n' GetColorProfileFromHandle CloseColorProfile WcsCreateIccProfile \
        OpenColorProfileW | link_dll mscms
}

# Reads the exports. `nothing` is a function that returns 0.
link_dll() {
    { echo EXPORTS && cat; } >"$work/$1.def"
    printf '.globl nothing\nnothing: xor %%eax, %%eax\nret\n' | x86_64-w64-mingw32-as -o "$work/$1.o"
    x86_64-w64-mingw32-ld --shared -e 0 -o "$system32/$1.dll" "$work/$1.o" "$work/$1.def"
}

pins=$(cat "$root/pyproject.toml" "$root/installer/constraints.txt" | sha256sum)
if [ ! -f "$work/pins" ]; then
    set_up >&2
elif [ "$pins" != "$(cat "$work/pins")" ]; then
    install_libraries >&2
fi
echo "$pins" >"$work/pins"

if [ "$1" = python ]; then
    export WINEPATH="Z:$python;Z:$python/Library/bin"
    set -- "$python/python.exe" "${@:2}"
fi
set -- wine "$@"
if [ "$(id -u)" = 0 ]; then # root would write even to a read-only file, as no Windows user can
    set -- setpriv --bounding-set=-dac_override "$@"
fi
# Python on Wine cannot start when its input or output is a file, so all three are pipes.
{ : | "$@" 2>&1 >&3 | cat >&2; } 3>&1 | cat
