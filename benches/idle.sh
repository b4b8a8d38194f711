#!/usr/bin/env bash
# The share of a core that the title screen takes: in use, which is the baseline, left alone, and
# without the focus.
#
#   benches/idle.sh [PROGRAM]
#
# Needs Linux, Xvfb, xdotool and xlogo.
set -euo pipefail
program=${1:-target/release/verbena}
span_s=10
[ "${IS_ON_XVFB:-}" ] || IS_ON_XVFB=1 exec xvfb-run --auto-servernum --server-args '-screen 0 1400x720x24' "$0" "$@"

VERBENA_HOME=$(mktemp -d)
export VERBENA_HOME
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -r "$VERBENA_HOME"' EXIT

"$program" >/dev/null &
game=$!
xlogo -geometry 100x100+1300+0 -title Other &
window=$(timeout 60 xdotool search --sync --onlyvisible --name Verbena)
xdotool windowmove "$window" 0 0 windowfocus --sync "$window"

used_ticks() {
    awk '{ print $14 + $15 }' /proc/$game/stat
}
# `measure NAME COMMAND...` runs the command, which must take the span.
measure() {
    local before
    before=$(used_ticks)
    "${@:2}"
    echo "$1: $((100 * ($(used_ticks) - before) / $(getconf CLK_TCK) / span_s))% of a core"
}
stir_mouse() {
    for second in $(seq $span_s); do
        xdotool mousemove "$second" 4 sleep 1
    done
}

sleep 3
measure "in use" stir_mouse
sleep 10
measure "left alone for 10 s" sleep $span_s
sleep 40
measure "left alone for a minute" sleep $span_s
xdotool mousemove 40 4 search --name Other windowfocus --sync
sleep 10
measure "unfocused for 10 s" sleep $span_s
