#!/bin/sh
# A part that is left out changes nothing in those that stay.
. tests/harness.sh

# the_rest_plays_as_ever BOARD PART...
the_rest_plays_as_ever() {
    board=$1 hex=$PWD/build/$1/tictactoe.hex
    shift
    make -s -C "$ROOT" BUILD="$PWD/build" WITHOUT="$*" "$hex"
    (cd "$ROOT" && tests/board/scenarios.sh "$board" "$hex" "$@") >log || { cat log && false; }
    has log ' OK '
}

check the_rest_plays_as_ever uno console
check the_rest_plays_as_ever uno selftest
check the_rest_plays_as_ever uno-mono console selftest
finish
