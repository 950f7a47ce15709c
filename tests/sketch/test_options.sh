#!/bin/sh
# Usage: test_options.sh BUILD
# One choice in options.h: it fits, wins Lights Out, and passes the scenarios that its parts allow.
. tests/harness.sh
. tests/sketch/ide.sh

FLASH_BUDGET=31200
RAM_BUDGET=1536 # above which the IDE warns

# is_the_toy BOARD [MISSING_PART]...
is_the_toy() {
    wins lights-out "$1"
    board=$1
    shift
    (cd "$ROOT" && tests/board/scenarios.sh "$board" "$HEX" "$@") >scenarios || { cat scenarios && return 1; }
    has scenarios OK
}

# meets_the_budgets BOARD LEDS
meets_the_budgets() {
    open_sketch
    choose MY_LEDS "$2"
    verify uno
    cat out
    [ "$(sed -n 's/^Sketch uses \([0-9]*\) .*/\1/p' out)" -le $FLASH_BUDGET ]
    [ "$(sed -n 's/^Global variables use \([0-9]*\) .*/\1/p' out)" -le $RAM_BUDGET ]
    plays "$1" 'type info' "expect text $("$SIM" --version | sed 's/.* /version /')" \
        "expect text board $1" 'type test' 'expect text this build has no self-test'
}

# as_it_comes BOARD LEDS
as_it_comes() {
    meets_the_budgets "$@"
    is_the_toy "$1" selftest
}

everything_fits_an_uno() {
    meets_the_budgets uno-anode COMMON_ANODE
    choose WITH_SELF_TEST 1
    verify uno
    is_the_toy uno-anode
}

it_fits_a_nano_without_the_console() {
    open_sketch
    choose WITH_CONSOLE 0
    verify nano:cpu=atmega328old
    plays uno 'send help\r' 'expect text this build has no console'
    is_the_toy uno console selftest
}

the_self_test_needs_no_console() {
    open_sketch
    choose MY_LEDS PLAIN_LEDS
    choose WITH_CONSOLE 0
    choose WITH_SELF_TEST 1
    verify uno
    plays uno-mono 'wait 1 s' 'press # 0' 'expect tone 2093'
    is_the_toy uno-mono console
}

case $1 in
cathode) check as_it_comes uno COMMON_CATHODE ;;
plain) check as_it_comes uno-mono PLAIN_LEDS ;;
everything) check everything_fits_an_uno ;;
nano) check it_fits_a_nano_without_the_console ;;
self-test) check the_self_test_needs_no_console ;;
esac
finish
