#!/bin/sh
# Usage: PROGRAMMER=... [PORT=...] [BAUD=...] fuses.sh [OPTIBOOT_HEX]
# Sets a bare chip's fuses through an ISP programmer. Given Optiboot, it writes that too.
set -eu
# shellcheck source=board/avrdude.sh
. "$(dirname "$0")/avrdude.sh"

LOW=0xFF           # a crystal of 8 to 16 MHz, undivided
HIGH_BARE=0xD7     # start at address 0, and keep the EEPROM through a chip erase
HIGH_OPTIBOOT=0xD6 # the same, but start in the last 512 bytes
EXTENDED=0xFD      # brown-out reset at 2.7 V
# A factory-fresh chip runs at 1 MHz, and cannot follow a programmer's usual clock.
SLOWLY='-B 32'

explain_failure() {
    explain_common_failures
    [ "$(sibling_chip)" != ATmega328PB ] ||
        stop "The chip differs: it is an ATmega328PB, whose fuses are not the same. Nothing was written."
    stop "That failed. Check the $PROGRAMMER programmer, its six wires and the chip's power." \
        "It may need PORT= or BAUD=, or permission to use its USB device." \
        "An old USBasp needs its slow-clock jumper. A chip whose fuses were set before needs its crystal."
}

! uses_bootloader ||
    stop "A bootloader cannot set fuses. Name an ISP programmer, such as PROGRAMMER=usbasp"

if [ $# -eq 0 ]; then
    high=$HIGH_BARE
    effect="It will no longer start a bootloader."
else
    high=$HIGH_OPTIBOOT
    effect="Its firmware is erased, and Optiboot takes its place."
fi
confirm "Warning: after this the chip neither runs nor answers without a 16 MHz crystal, so fit that first." \
    "$effect"

force=
# shellcheck disable=SC2086 # one argument for each option
until run_avrdude $SLOWLY $force -U "efuse:w:$EXTENDED:m" -U "hfuse:w:$high:m" -U "lfuse:w:$LOW:m"; do
    if [ -n "$force" ] || [ "$(sibling_chip)" != ATmega328 ]; then
        explain_failure
    fi
    tell "" "The chip differs: it is an ATmega328, whose fuses are the same, so trying again with -F."
    force=-F
done

if [ $# -eq 0 ]; then
    printf 'The fuses are set. Next: %s\n' "$(make_command flash)"
else
    run_avrdude ${force:+"$force"} -U "flash:w:$1:i" ||
        stop "The fuses are set, but Optiboot could not be written. Is the crystal fitted?"
    printf 'The fuses are set and Optiboot is written. Next, through a serial port: %s\n' \
        "$(make_command flash PROGRAMMER= PORT= BAUD=)"
fi
