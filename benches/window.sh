#!/usr/bin/env bash
# How soon the title screen shows, how fast each game draws, and whether memory stays flat while
# bots play the Fair Cup.
#
#   benches/window.sh [MINUTES [PROGRAM]]
#
# Needs Linux, Xvfb and xdotool. With 0 minutes it leaves out the memory.
set -euo pipefail

minutes=${1:-30}
program=${2:-target/release/verbena}
launches=5
launch_limit_ms=60000

# In memory, since Xvfb writes its screen through to the file at every frame.
folder=$(mktemp -d -p /dev/shm)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -r "$folder"' EXIT
export VERBENA_HOME=$folder/home

mkfifo "$folder/display"
Xvfb -displayfd 3 -screen 0 1280x720x24 -fbdir "$folder" -noreset 3>"$folder/display" 2>/dev/null &
read -r number <"$folder/display"
export DISPLAY=:$number

fail() {
    echo "$1" >&2
    exit 1
}

now_ms() {
    echo $((${EPOCHREALTIME//[^0-9]/} / 1000))
}

# Whether the row across the middle of the screen has a picture's many colours. The screen's
# pixels are the end of Xvfb's file.
shows_picture() {
    local row_bytes=$((1280 * 4))
    (($(tail -c $((360 * row_bytes)) "$folder/Xvfb_screen0" |
        od -An -v -tx4 -w4 -N $row_bytes | sort -u | wc -l) > 50))
}

for launch in $(seq $launches); do
    start_ms=$(now_ms)
    "$program" >/dev/null &
    game=$!
    until shows_picture; do
        (($(now_ms) - start_ms < launch_limit_ms)) || fail "the title screen never showed"
        sleep 0.02
    done
    echo "launch $launch: the title screen showed after $(($(now_ms) - start_ms)) ms"
    kill $game
    wait $game || true
    while shows_picture; do sleep 0.02; done
done

"$program" gallery --speed --only molehole- | grep -E '^(backdrop|molehole)'
for name in ghost-yard trial; do
    "$program" gallery --speed --only $name- | grep ^$name
done
((minutes > 0)) || exit 0

# A small window and one drawing thread leave the machine free for other work.
LP_NUM_THREADS=1 "$program" local --game cup --p1 bot:normal --p2 bot:normal --json >"$folder/events" &
game=$!
window=$(timeout 60 xdotool search --sync --onlyvisible --name Verbena)
xdotool windowsize "$window" 320 180 mousemove 4 4

SECONDS=0
for minute in $(seq "$minutes"); do
    while ((SECONDS < 60 * minute)); do
        sleep 5
        # This leaves the results and the card of controls, and does nothing in a match.
        xdotool key Return
    done
    kill -0 $game 2>/dev/null || fail "the game ended in minute $minute"
    resident_mb=$(awk '/^VmRSS/ { printf "%.1f", $2 / 1024 }' /proc/$game/status)
    matches=$(grep -c '"name":"match"' "$folder/events" || true)
    echo "minute $minute: $resident_mb MB resident, $matches matches started"
done
kill $game
wait $game || true
