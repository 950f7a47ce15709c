#!/bin/sh
# Usage: [CC=...] check_name.sh BOARD
# Make knows a board by its folder, and the simulator by its BOARD_NAME. With another board's name it
# would get that board's firmware, so that is an error. Any other mismatch still flashes.
set -eu

header=board/$1/board.h
expanded=$(echo BOARD_NAME | ${CC:-cc} -E -P -I. -imacros "$header" -x c -)
name=$(printf %s "$expanded" | tr -d '\n' | sed 's/^ *"//; s/" *$//')
[ "$name" != "$1" ] || exit 0

mismatch="BOARD_NAME is \"$name\", but the folder is $1. Write: #define BOARD_NAME \"$1\""
if [ -e "board/$name/board.h" ]; then
    echo "$header: error: $mismatch" >&2
    exit 1
fi
echo "$header: warning: $mismatch" >&2
