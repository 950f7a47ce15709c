#!/bin/sh
# Usage: grade.sh ZIP EXAMINER FOLDER FILE
# Builds the sketch as the Arduino IDE does, with FILE as the tab opponent.cpp, and has it graded.
# The build stays in FOLDER, so that for the next file only that tab is compiled.
set -eu

zip=$1 examiner=$2 folder=$3 player=$4

refuse() {
    printf 'grade: %s\n' "$1" >&2
    exit 2
}

[ -n "$player" ] || refuse 'name the file that has choose_move(), as in: make grade PLAYER=opponent.cpp'
[ ! -d "$player" ] || refuse "$player is a folder; name the file opponent.cpp in it"
[ -r "$player" ] || refuse "there is no file $player that can be read"

# Several may be graded at once, but there is one build.
mkdir -p "$folder"
folder=$(cd "$folder" && pwd)
exec 9>"$folder/lock"
flock 9

if ! cmp -s "$zip" "$folder/sketch.zip"; then
    rm -rf "$folder/tictactoe" "$folder/built" "$folder/sketch.zip"
    mkdir "$folder/built"
    unzip -q "$zip" -d "$folder"
    cp "$zip" "$folder/sketch.zip"
fi

# Notepad may have saved it as UTF-16, or with a byte-order mark.
cat <"$player" >"$folder/player"
case $(od -An -N2 -tx1 "$folder/player") in
' ff fe' | ' fe ff') iconv -f UTF-16 -t UTF-8 "$folder/player" ;;
*) LC_ALL=C sed '1s/^\xEF\xBB\xBF//' "$folder/player" ;;
esac >"$folder/tictactoe/opponent.cpp"

# Debian 12's core cannot build even Blink without DECIMAL_DIG.
if ! arduino-builder -compile -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder \
    -tools /usr/bin -fqbn arduino:avr:uno -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__ \
    -build-path "$folder/built" "$folder/tictactoe/tictactoe.ino" >"$folder/log" 2>&1; then
    cat "$folder/log" >&2
    refuse "$player does not build as the tab opponent.cpp"
fi

hex=$(mktemp)
trap 'rm -f "$hex"' EXIT
trap 'exit 1' HUP INT TERM
cp "$folder/built/tictactoe.ino.hex" "$hex"
flock -u 9
"$examiner" "$hex"
