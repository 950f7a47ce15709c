#!/bin/sh
# Usage: BOARD=... [PROGRAMMER=...] [PORT=...] [BAUD=...] flash.sh HEX
# Calls avrdude, and says what to try when that fails.
set -eu
# shellcheck source=board/avrdude.sh
. "$(dirname "$0")/avrdude.sh"

hex=$1
# Where an Uno, a clone with a CH340, and either of them on macOS turn up.
: "${PORT_PATTERNS:=/dev/ttyACM* /dev/ttyUSB* /dev/cu.usbmodem* /dev/cu.*usbserial*}"
BRLTTY="If a clone's port comes and goes at once, the braille service brltty has claimed its CH340.
Unless somebody here reads braille, remove that and plug in again: sudo apt-get remove brltty"

find_port() {
    set --
    for port in $PORT_PATTERNS; do
        [ ! -e "$port" ] || set -- "$@" "$port"
    done
    [ $# -gt 0 ] || stop "No serial port found. Plug the board in with a cable that carries data," \
        "or name the port: $(make_command flash PORT=/dev/ttyACM0)" "$BRLTTY"
    [ $# -eq 1 ] || stop "Several serial ports found: $*" "Name the board's: $(make_command flash "PORT=$1")"
    PORT=$1
}

check_port() {
    [ -e "$PORT" ] || stop "There is no port $PORT. Is the board plugged in?" "$BRLTTY"
    if [ ! -r "$PORT" ] || [ ! -w "$PORT" ]; then
        stop "You have no permission to use $PORT. Join its group, then log in again:" \
            "  sudo usermod -aG $(stat -Lc %G -- "$PORT" 2>/dev/null || echo dialout) $(id -un)"
    fi
}

explain_failure() {
    explain_common_failures
    if avrdude_said 'verification (error|mismatch)|content mismatch'; then
        stop "Flashing failed: what was read back differs, so the toy will not run. Try another cable." \
            "A Nano or Pro Mini also fails like this if make says that the hex no longer fits a Nano."
    elif uses_bootloader && [ ! -e "$PORT" ]; then
        stop "Flashing failed: $PORT has gone. Is the board still plugged in?" "$BRLTTY"
    elif chip_answered; then
        stop "Flashing failed, though the chip answered at first. Check the cable, and try again."
    elif ! uses_bootloader; then
        stop "Flashing failed. Check the $PROGRAMMER programmer, its cable and the board's power." \
            "It may need PORT= or BAUD=, or permission to use its USB device." \
            "A factory-fresh chip is too slow for it. Fit the crystal, then: $(make_command fuses "PROGRAMMER=$PROGRAMMER")"
    elif avrdude_said 'resource busy'; then
        stop "Flashing failed: another program has $PORT open. Close any serial monitor."
    elif [ "$BAUD" = 57600 ]; then
        hint="An Uno, or a Nano with the new bootloader, needs: $(make_command flash BAUD=115200)"
    else
        hint="A Nano with the old bootloader needs: $(make_command flash BAUD=57600)"
    fi
    stop "Flashing failed. $hint" "Otherwise close any serial monitor on $PORT, and take any wires off D0 and D1."
}

if uses_bootloader; then
    [ -n "$PORT" ] || find_port
    check_port
else
    confirm "Warning: an ISP programmer erases the whole chip: the bootloader, and the scores too," \
        "unless make fuses has set it to keep them. To be safe, first type 'backup' on the console," \
        "and paste its lines back after."
fi

options=
case $PROGRAMMER in
arduino | urclock | wiring)
    : "${BAUD:=115200}"
    options=-D # the bootloader erases each page itself, and leaves the EEPROM alone
    ;;
esac
# Or it would take flash for the file's name and date.
[ "$PROGRAMMER" != urclock ] || options="$options -xnometadata"

# add_option OPTION: fails if that has been tried.
add_option() {
    case "$options " in
    *" $1 "*) false ;;
    *) options="$options $1" ;;
    esac
}

# shellcheck disable=SC2086 # one argument for each option
until run_avrdude $options -U "flash:w:$hex:i"; do
    chip=$(sibling_chip)
    # avrdude 6.3 has no part for the 328PB, but every version has -F.
    if [ -n "$chip" ] && add_option -F; then
        tell "" "The chip differs: it is an $chip, not an ATmega328P. It runs the same hex," \
            "so trying again with -F, which lets that signature pass."
    # Only when asked for: a urboot bootloader tells its own size, which must not be overruled.
    elif avrdude_said 'xbootsize|-x bootsize' && add_option -xbootsize=512; then
        tell "" "The bootloader does not tell its size, so trying again with Optiboot's 512 bytes."
    else
        explain_failure
    fi
done

case $BOARD in
uno) echo "Flashed uno, for red/green LEDs with a common cathode." ;;
uno-anode) echo "Flashed uno-anode, for red/green LEDs with a common anode." ;;
uno-mono) echo "Flashed uno-mono, for plain LEDs." ;;
*) echo "Flashed $BOARD." && exit ;;
esac

# offer BOARD LEDS
offer() { [ "$1" = "$BOARD" ] || printf 'For %s: %s\n' "$2" "$(make_command flash "BOARD=$1")"; }
offer uno "a common cathode"
offer uno-anode "a common anode"
offer uno-mono "plain LEDs"
