#!/bin/sh
# Usage: test_options.sh BUILD
# One choice in options.h: it fits, wins Lights Out, and passes the scenarios that its parts allow.
. tests/harness.sh
. tests/sketch/ide.sh

FLASH_BUDGET=25000
RAM_BUDGET=1250

# is_the_toy BOARD [MISSING_PART]...
is_the_toy() {
    wins lights-out "$1"
    board=$1
    shift
    (cd "$ROOT" && tests/board/scenarios.sh "$board" "$HEX" "$@") >scenarios || { cat scenarios && return 1; }
    has scenarios OK
}

# measures BOARD: sets $flash and $ram.
measures() {
    verify "$1"
    flash=$(sed -n 's/^Sketch uses \([0-9]*\) .*/\1/p' out)
    ram=$(sed -n 's/^Global variables use \([0-9]*\) .*/\1/p' out)
    echo "$flash bytes of flash, and $ram of RAM"
}

# as_it_comes BOARD LEDS. With the opponent it misses the budget for flash, as docs/performance.md
# says. It must fit a Nano, which verify checks.
as_it_comes() {
    open_sketch
    choose MY_LEDS "$2"
    measures nano:cpu=atmega328old
    [ "$ram" -le $RAM_BUDGET ]
    plays "$1" 'wait 1 s' 'press # 0' 'expect tone 2093' 'power cycle' 'wait 1 s' 'press # 2 5 5' \
        'expect tone 659'
    is_the_toy "$1" console
}

without_the_opponent_it_meets_the_budgets_and_can_start_in_her_game() {
    open_sketch
    choose WITH_OPPONENT 0
    measures uno
    [ "$flash" -le $FLASH_BUDGET ]
    [ "$ram" -le $RAM_BUDGET ]

    writes_game '#include "game.h"
String text; float speed = 1;' 'char digits[9]; speed *= 1.5; sprintf(digits, "%d ", key); text += digits;
        Serial.println(text + speed);'
    choose WITH_OPPONENT 0
    choose START_IN_MY_GAME 1
    verify nano:cpu=atmega328old
    plays uno 'wait 100 ms' 'press 4 2' 'expect text 4 2 2.25' 'press # # 2' 'expect leds AAA A.. ...'
}

the_console_comes_back() {
    open_sketch
    choose WITH_CONSOLE 1
    choose WITH_SELF_TEST 0
    edit src/console/console.c 's/Type help for the commands/Grüße von Zoë/'
    verify uno
    plays uno 'expect text Grüße von Zoë'
    open_sketch
    choose WITH_CONSOLE 1
    choose WITH_SELF_TEST 0
    measures uno
    plays uno 'type info' "expect text $("$SIM" --version | sed 's/.* /version /')" 'type test' \
        'expect text this build has no self-test' 'press # 2' 'expect leds AAA A.. ...'
    is_the_toy uno selftest
}

case $1 in
cathode) check as_it_comes uno COMMON_CATHODE ;;
anode) check as_it_comes uno-anode COMMON_ANODE ;;
plain) check as_it_comes uno-mono PLAIN_LEDS ;;
small) check without_the_opponent_it_meets_the_budgets_and_can_start_in_her_game ;;
console) check the_console_comes_back ;;
esac
finish
