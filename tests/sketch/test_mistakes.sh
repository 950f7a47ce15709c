#!/bin/sh
# What a beginner will try, and the sentence that she gets.
. tests/harness.sh
. tests/sketch/ide.sh

WRONG_BOARD="This toy needs an Arduino Uno R3"

another_board() {
    open_sketch
    is_refused "$WRONG_BOARD" "$1"
    grep -m 1 error out >first
    has first "$WRONG_BOARD"
}

# Debian has no core for the R4, so the host's compiler stands in for one that is not an AVR's.
another_kind_of_chip() {
    open_sketch
    for file in tictactoe.ino src/hal/avr/leds.c; do
        exits 1 cc -E -x c -DF_CPU=48000000 "$SKETCH/$file"
        grep -m 1 error err >first
        has first "$WRONG_BOARD"
    done
}

setup_and_loop_wherever_they_are() {
    printf 'void setup() {\n}\n\nvoid loop(void)\n{\n}\n' >empty
    open_sketch
    for files in "fresh/tictactoe/tictactoe.ino empty" "empty fresh/tictactoe/tictactoe.ino" empty; do
        # shellcheck disable=SC2086 # one argument for each file
        cat $files >"$SKETCH/tictactoe.ino"
        is_refused "A game has no setup()"
        has out "loop()"
    done
}

a_function_is_misspelt() {
    open_sketch
    edit tictactoe.ino 's/^void on_time/void on_Time/; s/^void on_key(uint8_t/void on_key(int/'
    is_refused "void on_time(uint16_t ms), written just so"
    has out "void on_key(uint8_t key), written just so"
    lacks out "void on_start(void), written just so"
}

# calls STATEMENT SENTENCE
calls() {
    open_sketch
    edit tictactoe.ino "s/(void)ms;/$1;/"
    is_refused "$2"
    grep -q "tictactoe.ino:.*error: A game cannot use" out
}

# In a tab that does not include game.h, the linker is the first to object.
the_manual_knows_the_linkers_words() {
    open_sketch
    printf '#include <Arduino.h>\nvoid beep() { tone(10, 440); Serial.begin(9600); }\n' >"$SKETCH/beep.cpp"
    trap 'rm -f "$SKETCH/beep.cpp" "$BUILT"/sketch/beep.*' EXIT
    is_refused "multiple definition"
    for vector in 7 18; do
        has out "multiple definition of \`__vector_$vector'"
        has "$ROOT/docs/class.md" "multiple definition of \`__vector_$vector'"
    done
}

# chooses NAME VALUE SENTENCE
chooses() {
    open_sketch
    choose "$1" "$2"
    is_refused "$3"
}

a_note_is_too_long() {
    open_sketch
    edit tunes.c 's/NOTE(G6, 25)/NOTE(G6, 1001)/'
    is_refused "a note lasts 1 to 1000 ms"
}

check another_board mega:cpu=atmega2560
check another_board leonardo
check another_board pro:cpu=8MHzatmega328
check another_kind_of_chip
check setup_and_loop_wherever_they_are
check a_function_is_misspelt
check calls 'Serial.println(ms)' "cannot use Serial"
check calls 'tone(10, 440, 100)' "Use play_note("
check calls 'delay(500)' "cannot use delay()"
check calls 'light(millis() % 9, RED)' "cannot use millis()"
check calls 'digitalWrite(13, HIGH)' "cannot use the pins"
check calls 'play_note(A5, 60)' "is written HZ_A5"
check calls 'light(random(1, 10), RED)' "Use random_number(9)"
check the_manual_knows_the_linkers_words
check a_note_is_too_long
check chooses WITH_CONSOLE yes "must each be 1 or 0"
check chooses MY_LEDS plain "MY_LEDS must be COMMON_CATHODE, COMMON_ANODE or PLAIN_LEDS"
finish
