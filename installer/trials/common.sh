# shellcheck shell=bash
# What the trials share. They run as root on Debian, and keep their files in $MEDBAY_WORK.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=${MEDBAY_WORK:-$HOME/.cache/medbay}
results=$work/results/$(basename "$0" .sh)
rm -rf "$results" && mkdir -p "$results"
installer/linux/need.sh debootstrap xvfb xdotool imagemagick poppler-utils

trap 'echo "FAILED at line $LINENO: $BASH_COMMAND" >&2' ERR
set -o errtrace

exec {display}< <(exec Xvfb -displayfd 1 -screen 0 1366x768x24 -nolisten tcp -noreset 2>/dev/null)
xvfb=$!
trap 'kill $xvfb $(jobs -p) 2>/dev/null || true' EXIT
read -r number <&"$display"
export DISPLAY=:$number

step() { printf '\n== %s\n' "$*"; }

# Makes $bare: the least that is Debian 12.
new_bare_root() {
    if [ ! -d "$work/debian" ]; then
        debootstrap --variant=minbase bookworm "$work/debian.part" >"$results/debootstrap.log"
        mv "$work/debian.part" "$work/debian"
    fi
    bare=$work/root-$(basename "$0" .sh)
    rm -rf --one-file-system "$bare"
    cp -a "$work/debian" "$bare"
    cp /etc/hosts /etc/resolv.conf "$bare/etc"
    inside apt-get update -qq
}

# Its mounts and processes end with the command.
inside() {
    unshare --pid --fork --kill-child --mount-proc="$bare/proc" chroot "$bare" \
        env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin DISPLAY="$DISPLAY" \
        DEBIAN_FRONTEND=noninteractive "$@"
}

apt_inside() { inside apt-get -qq --no-install-recommends "$@" >>"$results/apt.log" 2>&1; }

# Waits for a window whose title matches, keeps a picture of it, and gives it the keyboard
# unless a third word is `unfocused`.
await_window() {
    local window deadline=$((SECONDS + 300))
    until window=$(xdotool search --onlyvisible --name "$1" | tail -1); do
        kill -0 $! # Medbay has not given up
        ((SECONDS < deadline))
        sleep 1
    done
    sleep 3
    [ "${3:-}" = unfocused ] || xdotool windowfocus --sync "$window"
    import -window root "$results/$2.png"
}

# Presses a key, waits for the window that it opens, and goes back to the main one.
visit() {
    local main
    main=$(xdotool getwindowfocus)
    xdotool key "$1"
    await_window "$2" "$3"
    xdotool key Escape sleep 1 windowfocus --sync "$main"
}

# With Medbay starting as the last background job: opens windows whose code is imported on use,
# exports a PDF, and quits.
# Takes a name for the results, then one folder's path as Medbay sees it and as this script does.
use_window() {
    local medbay=$!
    await_window ". Medbay$" "$1-window"
    visit F1 "^Medbay guide$" "$1-guide"
    visit ctrl+u "^Catch up .* from paper" "$1-catch-up"
    visit ctrl+b "^Catalogue" "$1-catalogue"
    xdotool key F8
    await_window "^Players " "$1-players" unfocused
    xdotool key F8
    xdotool key ctrl+shift+d
    await_window "^Export PDF$" "$1-print"
    xdotool key Return sleep 6 mousemove 683 384
    xdotool windowfocus "$(xdotool search --onlyvisible --name "^Export PDF$" | tail -1)"
    xdotool key Home shift+End # the name that is offered
    xdotool type "$2$1.pdf"
    xdotool key Return
    for _ in {1..60}; do [ -s "$3/$1.pdf" ] || sleep 1; done
    await_window ". Medbay$" "$1-window"
    cp "$3/$1.pdf" "$results"
    expect_sheets "$results/$1.pdf"
    xdotool key ctrl+q
    timeout 60 tail --pid="$medbay" -f /dev/null
    wait "$medbay"
}

expect_sheets() { pdftotext "$1" - | grep -c Xandra >/dev/null; }

fingerprint() { find "$@" -type f -exec sha256sum {} + | sort; }
