#!/bin/sh
# What a student changes in the sketch, and what she keeps.
. tests/harness.sh
. tests/sketch/ide.sh

the_zip_is_one_folder_and_always_the_same() {
    unzip -Z1 "$ROOT/build/tictactoe-sketch.zip" | grep -v '^tictactoe/src/' >listed
    printf 'tictactoe/%s\n' examples/echo.txt game.h options.h tictactoe.ino tunes.c | diff - listed
    (umask 077 && TZ=Asia/Tokyo make -s -C "$ROOT" SKETCH_ZIP="$PWD/again.zip" GAME=echo WITHOUT=console \
        "$PWD/again.zip")
    cmp again.zip "$ROOT/build/tictactoe-sketch.zip"
}

scores_go_to_and_fro() {
    open_sketch
    verify uno
    cp "$ROOT/tests/fixtures/eeprom-format-1.bin" eeprom
    printf 'set\nbackup\n' >questions
    "$SIM" --eeprom eeprom <questions >by-the-hex
    has by-the-hex restore
    "$SIM" --eeprom eeprom "$HEX" <questions | diff by-the-hex -

    plays uno 'type set players 2' 'type set rules classic' 'type set first 1' 'type name 1 ZOE' \
        'press 1 4 2 5 3' 'wait 2 s' 'press #' 'wait 1 s' 'press # 2 4 5' 'wait 2 s'
    "$SIM" --eeprom eeprom <questions >by-the-hex
    has by-the-hex "restore ZOE 1 1"
    "$SIM" --eeprom eeprom "$HEX" <questions | diff by-the-hex -
}

# As Notepad would leave it.
echo_is_pasted_in() {
    open_sketch
    cmp "$SKETCH/examples/echo.txt" "$ROOT/firmware/games/echo.c"
    sed 's/$/\r/' "$SKETCH/examples/echo.txt" >"$SKETCH/tictactoe.ino"
    verify uno
    wins echo uno
}

the_class_page_adds_a_clock() {
    open_sketch
    blocks "$ROOT/docs/class.md"
    edit tictactoe.ino '/^void on_time/,/^}/d'
    cat cpp-1 >>"$SKETCH/tictactoe.ino"
    edit tictactoe.ino '/^#include "game.h"/r cpp-2'
    edit tictactoe.ino '/^void on_start/{n;r cpp-3
        }'
    verify uno
    plays uno 'wait 1 s' 'press # 2 4' 'expect silence 19500 ms' 'expect tone 392' 'wait 1 s' \
        'expect silence 19500 ms' 'timeout 1 s' 'expect leds RRR RRR RRR'
    wins lights-out uno
}

a_tune_and_a_text_are_edited() {
    open_sketch
    blocks "$ROOT/docs/class.md"
    edit tunes.c '/ tune_win\[\]/,/;$/d'
    cat c-1 >>"$SKETCH/tunes.c"
    [ "$(grep -oE '(NOTE|AGAIN|REST)\(' c-1 | wc -l)" -eq 11 ]
    edit src/console/console.c 's/Type help for the commands/Grüße von Zoë/'
    verify uno
    plays uno 'expect text Grüße von Zoë' 'type set players 2' 'press 1 4 2 5 3' 'timeout 3 s' \
        'expect tone 1319' 'expect tone 1568' 'expect tone 1047' 'expect tone 1175'
    wins lights-out uno
}

a_game_may_use_any_plain_word() {
    open_sketch
    verify uno
    find "$BUILT/sketch/src" -name '*.o' -exec avr-gcc-nm {} + 2>/dev/null |
        sed -n 's/.* [BCDT] \([a-z]*\)$/int \1 = 1;/p' | grep -vwE 'main|light|win|lose' >variables
    has variables dice
    cat variables >>"$SKETCH/tictactoe.ino"
    verify uno
}

# The keypad's first and third columns change places, so the key in the corner is now 3.
pins_are_swapped() {
    open_sketch
    choose PIN_KEYPAD_COLUMN_1 D3
    is_refused "is D3, but that pin is used twice"
    choose PIN_KEYPAD_COLUMN_3 5
    verify uno
    plays uno 'press 1' 'expect text X plays 3'
}

check the_zip_is_one_folder_and_always_the_same
check scores_go_to_and_fro
check echo_is_pasted_in
check the_class_page_adds_a_clock
check a_tune_and_a_text_are_edited
check a_game_may_use_any_plain_word
check pins_are_swapped
finish
