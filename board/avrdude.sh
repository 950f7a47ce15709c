# shellcheck shell=sh
# What flash.sh and fuses.sh share: running avrdude on PROGRAMMER, PORT and BAUD, and reading why it
# failed. GIVEN names the variables that the user gave to make.

: "${PORT:=}" "${BAUD:=}" "${GIVEN:=}"
PROGRAMMER=$(printf %s "${PROGRAMMER:-arduino}" | tr '[:upper:]' '[:lower:]')

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

tell() { printf '%s\n' "$@" >&2; }

stop() {
    tell "$@"
    exit 1
}

# setting NAME VALUE: as it must be typed, after a space. An empty one is left out.
setting() {
    case $2 in
    '') ;;
    *[!A-Za-z0-9_./:,+-]*) printf " %s='%s'" "$1" "$(printf %s "$2" | sed "s/'/'\\\\''/g")" ;;
    *) printf ' %s=%s' "$1" "$2" ;;
    esac
}

# make_command TARGET [NAME=VALUE]...: with those settings, and every other that was given.
make_command() (
    printf 'make %s' "$1"
    shift
    changed=
    for change; do
        setting "${change%%=*}" "${change#*=}"
        changed="$changed ${change%%=*} "
    done
    for name in $GIVEN; do
        case $changed in
        *" $name "*) ;;
        *) setting "$name" "$(printenv "$name")" ;;
        esac
    done
)

case $BAUD in
*[!0-9]*) stop "BAUD=$BAUD is not a number. An Uno takes 115200, and an old Nano 57600." ;;
esac

# These talk to a bootloader through a serial port. All others work the chip's ISP pins.
uses_bootloader() {
    case $PROGRAMMER in
    arduino | urclock | wiring | avr109 | avr911 | butterfly | xbee) ;;
    *) false ;;
    esac
}

# confirm WARNING...
confirm() {
    tell "$@"
    if [ -t 0 ]; then
        printf 'Press Enter to go on, or Ctrl-C to stop. ' >&2
        read -r _
    fi
}

# run_avrdude OPTION...: shows its output, and keeps it for avrdude_said and signature.
run_avrdude() {
    rm -f "$scratch/failed"
    {
        avrdude -p atmega328p -c "$PROGRAMMER" ${PORT:+-P "$PORT"} ${BAUD:+-b "$BAUD"} "$@" 2>&1 ||
            : >"$scratch/failed"
    } | tee "$scratch/output" >&2
    [ ! -e "$scratch/failed" ]
}

# avrdude_said PATTERN
avrdude_said() { grep -qiE -- "$1" "$scratch/output"; }

# Prints the signature that was read, as 1e950f, or nothing if no chip answered. avrdude 6 and 7
# write it as 0x1e950f, and 8 as 1E 95 0F. Their "expected signature" tells nothing: they also say
# that when they read all zeros or all ones.
signature() {
    tr '[:upper:]' '[:lower:]' <"$scratch/output" | tr -d ' ' |
        sed -n 's/.*devicesignature=\(0x\)\{0,1\}\(1e[0-9a-f]\{4\}\).*/\2/p' | tail -n 1
}

# avrdude 8 prints no signature if it is the expected one, but it writes only to a chip that answered.
chip_answered() { [ -n "$(signature)" ] || avrdude_said '^(avrdude: )?writing '; }

# Prints the chip's name if it is not an ATmega328P, but runs the same hex. With urclock, avrdude
# gives a name in place of the signature.
sibling_chip() {
    if [ "$(signature)" = 1e9516 ] || avrdude_said 'connected part ATmega328PB '; then
        echo ATmega328PB
    elif [ "$(signature)" = 1e9514 ] || avrdude_said 'connected part ATmega328 '; then
        echo ATmega328
    fi
}

# Stops with the cause, if it is one that every programmer can meet.
explain_common_failures() {
    if avrdude_said 'find programmer'; then
        [ "$PROGRAMMER" != urclock ] ||
            stop "PROGRAMMER=urclock needs avrdude 7.1 or later. Optiboot also takes PROGRAMMER=arduino."
        stop "avrdude knows no programmer $PROGRAMMER. This lists them: avrdude -c '?'"
    fi
    [ -z "$(sibling_chip)" ] || return 0
    found=$(signature)
    if [ "${found:-1e950f}" != 1e950f ] || avrdude_said 'connected part .*signature'; then
        stop "The chip differs: it is no ATmega328P${found:+, since its signature is 0x$found}. Nothing was written." \
            "The toy needs an Uno R3 or earlier, or a Nano or Pro Mini with an ATmega328P."
    fi
}
