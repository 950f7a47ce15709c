#!/bin/sh
# What GAME= takes, and the words that the build finds in a game's file.
. tests/harness.sh

a_wrong_list_is_refused_in_a_sentence() {
    exits 2 make -n -C "$ROOT" GAME="echo chess"
    has err "unknown GAME 'chess'; use all, or up to six of: code-breaker echo"
    exits 2 make -n -C "$ROOT" GAME="echo nim echo"
    has err "GAME has a name twice"
    exits 2 make -n -C "$ROOT" GAME="lights-out echo mole code-breaker nim music echo"
    has err "there are keys for six"
}

the_names_take_the_keys_in_turn() {
    mkdir -p firmware/games
    cp "$ROOT/firmware/games/nim.c" "$ROOT/firmware/games/code-breaker.c" firmware/games
    exits 0 "$ROOT/firmware/guests.sh" table nim code-breaker
    [ "$(grep -o "letter = '.', .best_place = [A-Z_]*" out | paste -s -d ' ')" = \
        "letter = 'N', .best_place = BEST_OF_NIM letter = 'C', .best_place = BEST_OF_CODE_BREAKER" ]
    has out '.best_is = "the fewest guesses", .less_is_better = true'
}

# words_of FIRST_LINES: the table, which must compile, for a game of that text.
words_of() {
    mkdir -p firmware/games
    # shellcheck disable=SC2059 # its escapes are wanted
    printf "$1"'#include "game.h"\n' >firmware/games/my-2nd.c
    exits 0 "$ROOT/firmware/guests.sh" table my-2nd
    cc -std=gnu11 -fsyntax-only -I"$ROOT" -I"$ROOT/firmware" -I"$ROOT/build/tables" -x c out
}

any_beginning_of_a_file_will_do() {
    words_of '/* Snap. Press "5" \\\\ 100 %%%% fast. */\n'
    has out '.name = "Snap", .rules = "Press \"5\" \\\\ 100 %% fast."'
    words_of '\357\273\277/*\r\n * Snap. Be quick.\r\n *\r\n * By me. */\r\n'
    has out '.name = "Snap", .rules = "Be quick."'
    words_of '/* Find the hidden cell in four tries. */\n'
    has out '.name = "my-2nd", .rules = "Find the hidden cell in four tries."'
    words_of ''
    has out '.name = "my-2nd", .rules = ""'
}

check a_wrong_list_is_refused_in_a_sentence
check the_names_take_the_keys_in_turn
check any_beginning_of_a_file_will_do
finish
