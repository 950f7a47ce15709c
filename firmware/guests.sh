#!/bin/sh
# Usage: guests.sh game NAME
#        guests.sh table [NAME]...
# Prints the C that makes files of firmware/games into guests, from the top of the tree: one game
# with its on_ functions renamed, or the tables of panel/guests.h.
#
# A game's words are in the comment that begins its file:
#     /* Echo. Its rules, in a line or two.
#      * Key 0 spells the best: the longest sequence. */
set -eu
export LC_ALL=C

file_of() { echo "firmware/games/$1.c"; }
symbol_of() { printf 'guest_%s' "$1" | tr -c 'A-Za-z0-9' _; }
calls() { grep -qE "$2 *\(" "$(file_of "$1")"; }

# The first paragraph of the first comment, as one line that can stand in a C string.
heading_of() {
    tr -d '\r' <"$(file_of "$1")" | sed -nE '1{\,/\*,!q}; /^[ *]*$/q; p; \,\*/,q' |
        sed -E 's,\*/.*,,; s,^[^A-Za-z0-9]*/\*,,; s,^[ *]*,,; s, *$,,; s,[\\"],\\&,g' |
        grep . | paste -s -d ' '
}

# Sets $name, $rules and $best_is. A first sentence of over three words is no name.
read_words() {
    heading=$(heading_of "$1")
    best_is=$(printf '%s\n' "$heading" | sed -nE 's/.*the best: ([^.]*)\..*/\1/p')
    rules=$(printf '%s\n' "$heading" | sed -E 's/ *[^.]*the best: [^.]*\.//')
    name=$(printf '%s\n' "$rules" | sed -nE 's/^([^ .]+( [^ .]+){0,2})\. .*/\1/p')
    rules=${rules#"$name. "}
    name=${name:-$1}
}

print_game() {
    for part in start key time; do
        echo "#define on_$part $(symbol_of "$1")_on_$part"
    done
    echo "#include \"$(file_of "$1")\" /* NOLINT(bugprone-suspicious-include) */"
}

# print_row NAME COUNT. A game that is alone in the table needs no letter to tell it by.
print_row() {
    read_words "$1"
    symbol=$(symbol_of "$1")
    printf '    {.start = %s_on_start, .key = %s_on_key, .time = %s_on_time,\n    ' "$symbol" "$symbol" "$symbol"
    letter=$(printf '%.1s' "$name" | tr '[:lower:]' '[:upper:]' | tr -cd '[:alnum:]')
    [ "$2" -eq 1 ] || [ -z "$letter" ] || printf " .letter = '%s'," "$letter"
    case $1 in
    lights-out | echo | mole | code-breaker | nim)
        echo " .best_place = BEST_OF_$(echo "$1" | tr 'a-z-' 'A-Z_')}," ;;
    *) echo " .identity = &${symbol}_identity}," ;;
    esac
}

print_words() {
    read_words "$1"
    printf '    {.name = "%s", .rules = "%s",' "$name" "$rules"
    ! calls "$1" 'end_with_(low_)?score' || printf ' .best_is = "%s",' "${best_is:-the score}"
    ! calls "$1" end_with_low_score || printf ' .less_is_better = true,'
    echo '},'
}

print_table() {
    printf '#include "panel/guests.h"\n\n'
    for game; do
        symbol=$(symbol_of "$game")
        echo "void ${symbol}_on_start(void), ${symbol}_on_key(uint8_t key), ${symbol}_on_time(uint16_t ms);"
        echo "const uint8_t ${symbol}_identity = $(cksum <"$(file_of "$game")" | cut -d ' ' -f 1) % 255;"
    done
    printf '\nconst FLASH guest_t guests[] = {\n'
    for game; do print_row "$game" $#; done
    printf '};\n\nconst FLASH uint8_t guest_count = %s;\n' $#
    printf '\nconst FLASH guest_words_t guest_words[] = {\n'
    for game; do print_words "$game"; done
    echo '};'
}

what=$1
shift
echo '/* Written by firmware/guests.sh. */'
"print_$what" "$@"
