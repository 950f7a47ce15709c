#!/bin/sh
# Usage: VERSION=... CONSOLE_FILES=... SELF_TEST_FILES=... generate.sh ZIP FILE...
# Writes the sketch for the Arduino IDE, from the top of the tree. The IDE shows the files beside
# the .ino as tabs, and compiles every .c under src/ with flags of its own. So each FILE goes
# there, with includes that need no search path, and with an #if in place of make's WITHOUT=.
set -eu

HERE=board/sketch
zip=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
sketch=$work/tictactoe
mkdir -p "$sketch/src/games" "$sketch/examples"

# including_from FOLDER FILE: prints the file, with that folder in front of each name it includes.
including_from() {
    sed -E "s,^(#include |#if __has_include\()\",&$1," "$2"
}

# is_among FILE FILES
is_among() {
    case " $2 " in
    *" $1 "*) ;;
    *) return 1 ;;
    esac
}

# Prints the switches that a file is compiled under, if any.
condition_of() {
    {
        ! is_among "$1" "$CONSOLE_FILES" || echo WITH_CONSOLE
        ! is_among "$1" "$SELF_TEST_FILES" || echo WITH_SELF_TEST
        [ "$1" != firmware/without/console.c ] || echo '!WITH_CONSOLE'
        [ "$1" != firmware/without/selftest.c ] || echo '!WITH_SELF_TEST'
    } | paste -s -d ' ' | sed 's/ / \&\& /g'
}

add_to_src() {
    case $1 in
    */tables/*) name=${1##*/} ;;
    *) name=${1#firmware/} ;;
    esac
    up=$(echo "$name" | sed 's,[^/]*$,,; s,[^/]*/,../,g')
    condition=$(condition_of "$1")
    mkdir -p "$(dirname "$sketch/src/$name")"
    {
        [ "${name##*.}" != c ] || echo "#include \"${up}prelude.h\""
        [ -z "$condition" ] || echo "#if $condition"
        including_from "$up" "$1"
        [ -z "$condition" ] || echo '#endif'
    } >"$sketch/src/$name"
}

for file; do
    [ "$file" = firmware/panel/tunes.c ] || add_to_src "$file"
done
sed "s/@VERSION@/$VERSION/" $HERE/prelude.h.in >"$sketch/src/prelude.h"
for name in board.h right_chip.h refusals.h missing.c guests.c; do
    cp $HERE/$name.in "$sketch/src/$name"
done
echo '#include "../../game.h"' >"$sketch/src/games/game.h"

# The tabs.
echo | cat $HERE/welcome.in - firmware/games/lights-out.c >"$sketch/tictactoe.ino"
including_from src/ firmware/panel/tunes.c | sed '/Tests listen for/d' >"$sketch/tunes.c"
including_from src/ firmware/games/game.h |
    sed 's,^#include "src/io/pitches.h",&\n#include "src/refusals.h",' >"$sketch/game.h"
grep -E '^#define PIN_(KEYPAD|LED)_' board/pins.h | cat $HERE/options.h.in - >"$sketch/options.h"

# As text, so that Windows opens it and the IDE does not compile it.
cp firmware/games/echo.c "$sketch/examples/echo.txt"

# One date, one mode and one order, so that the same source gives the same bytes.
export TZ=UTC LC_ALL=C
unset ZIP ZIPOPT
find "$sketch" -type f -exec chmod 644 {} + -exec touch -t 202001011200 {} +
(cd "$work" && find tictactoe -type f | sort | zip -q -9 -X -@ sketch.zip)
cp "$work/sketch.zip" "$zip"
