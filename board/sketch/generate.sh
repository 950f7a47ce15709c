#!/bin/sh
# Usage: generate.sh ZIP FILE..., with the variables that sketch.mk sets.
# Writes the sketch for the Arduino IDE, from the top of the tree. The IDE shows the files beside
# the .ino as tabs, and compiles every source under src/ with flags of its own. So each FILE goes
# there, with includes that need no search path, and with an #if in place of make's WITHOUT=.
set -eu

export LC_ALL=C
HERE=board/sketch
# Save As leaves src behind before IDE 2.3.
NEEDS_SRC='#if !__has_include("src/prelude.h")\n#error "The folder src is missing: copy it from the zip into the folder that Sketch > Show Sketch Folder opens."\n#endif'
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
        ! is_among "$1" "$WITH_CONSOLE" || echo WITH_CONSOLE
        ! is_among "$1" "$WITHOUT_CONSOLE" || echo '!WITH_CONSOLE'
        ! is_among "$1" "$WITH_OPPONENT" || echo WITH_OPPONENT
        ! is_among "$1" "$WITH_SELF_TEST" || echo WITH_SELF_TEST
        ! is_among "$1" "$WITHOUT_SELF_TEST" || echo '!WITH_SELF_TEST'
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
        [ "${name##*.}" = h ] || echo "#include \"${up}prelude.h\""
        [ -z "$condition" ] || echo "#if $condition"
        including_from "$up" "$1"
        [ -z "$condition" ] || echo '#endif'
    } >"$sketch/src/$name"
}

# names_in FILE...: the functions and variables that they declare, and that are not static.
names_in() {
    sed -nE '/^(static|typedef|enum|struct|union)\b/d; s/__(attribute|asm)__\(.*\)\) //
        /^[a-z].*\(/{ s/\(.*//; s/.*[ *]//p; d; }
        /^extern [a-z]/{ s/\[[^]]*\]//g; s/;.*//; s/.*[ *]//p; }' "$@" | sort -u
}

# The linker knows all that the toy's files share by another name, so a game can use any of them.
# Left alone is what a tab shares with the toy.
link_names() {
    echo "/* So that no name in a game can clash with one of the toy's. */"
    names_in "$sketch"/game.h "$sketch"/*.ino >"$work/shared"
    find "$sketch" -maxdepth 1 -name '*.cpp' -exec cat {} + | names_in >>"$work/shared"
    find "$sketch/src" -name '*.h' -exec cat {} + | names_in | grep -vxFf "$work/shared" |
        sed 's/.*/#pragma redefine_extname & toy__&/'
}

# Fills in the names that a tab must not #define.
refusals() {
    colours='OFF RED GREEN AMBER'
    options=$(sed -n 's/^#define \([A-Z0-9_]*\) .*/\1/p' "$sketch/options.h")
    # shellcheck disable=SC2086 # one argument for each name
    sed "s/@ANY_OPTION_IS_DEFINED@/$(printf 'defined(%s) || ' $options)0/
        s/@MARKS@/$(printf '%s\n' $colours $options | sed 's/.*/#undef &\\n#define &() ~, TOY__ALLOW\\n/' | tr -d '\n')/
        s/@KEEPS@/$(printf 'TOY__KEEP(%s, TOY__NO_COLOUR) ' $colours)$(printf 'TOY__KEEP(%s, TOY__NO_OPTION) ' $options)/" \
        $HERE/refusals.h.in
}

# The tabs.
echo | cat $HERE/welcome.in - firmware/games/lights-out.c >"$sketch/tictactoe.ino"
cp board/opponent/opponent.cpp.in "$sketch/opponent.cpp"
including_from src/ firmware/panel/tunes.c |
    sed "/Tests listen for/d; 0,/^#include/s,,$NEEDS_SRC\n#include \"src/prelude.h\"\n&," >"$sketch/tunes.c"
including_from src/ firmware/games/game.h |
    sed "s,^#include \"src/io/pitches.h\",$NEEDS_SRC\n&\n#include \"src/refusals.h\"," >"$sketch/game.h"
grep -E '^#define PIN_(KEYPAD|LED)_' board/pins.h | cat $HERE/options.h.in - >"$sketch/options.h"

for file; do
    [ "$file" = firmware/panel/tunes.c ] || add_to_src "$file"
done
echo '#define has_console() WITH_CONSOLE' >"$sketch/src/services/has_console.h"
link_names >"$work/link_names.h"
cp "$work/link_names.h" "$sketch/src"
refusals >"$sketch/src/refusals.h"
for name in prelude.h board.h right_chip.h missing.c; do
    sed "s/@VERSION@/$VERSION/" $HERE/$name.in >"$sketch/src/$name"
done
# The toy's own files have no need of the refusals, and do need the options that those hide.
printf '#define TOY__REFUSALS_H\n#include "../../game.h"\n' >"$sketch/src/games/game.h"

# As text, so that Windows opens them and the IDE does not compile them.
for game in $EXAMPLES; do
    cp "$game" "$sketch/examples/$(basename "$game" .c).txt"
done
sed "s/@VERSION@/$VERSION/" $HERE/read-me.txt.in >"$sketch/read-me.txt"

# One date, one mode and one order, so that the same source gives the same bytes.
export TZ=UTC
unset ZIP ZIPOPT
find "$sketch" -type f -exec chmod 644 {} + -exec touch -t 202001011200 {} +
(cd "$work" && find tictactoe -type f | sort | zip -q -9 -X -@ sketch.zip)
cp "$work/sketch.zip" "$zip"
