#!/bin/sh
# Usage: debug.sh SIMULATOR BOARD ELF PORT [GDB_OPTION]...
# Runs avr-gdb on the virtual board, with the hex that is beside ELF, and the serial console on a
# pseudo-terminal. If PORT is taken, as it is when a class shares a machine, one of the next will do.
set -eu

simulator=$1 board=$2 elf=$3 port=$4
shift 4
scratch=$(mktemp -d)
simulator_pid=
trap 'kill "$simulator_pid" 2>/dev/null || true; wait; cat "$scratch/err" >&2; rm -rf "$scratch"' EXIT
trap 'exit 1' HUP TERM
trap : INT

# Sets $console, or fails if the simulator does not start.
start_simulator() {
    # In a session of its own, so that Ctrl-C in gdb halts the chip and does not end the simulator.
    setsid "$simulator" --board "$board" --pty --gdb "$port" --eeprom "$scratch/eeprom" \
        "${elf%.elf}.hex" >"$scratch/out" 2>"$scratch/err" &
    simulator_pid=$!
    until console=$(grep -m 1 '^/dev/' "$scratch/out" 2>/dev/null); do
        kill -0 "$simulator_pid" 2>/dev/null || return 1
        sleep 0.1
    done
}

tries=1
until start_simulator; do
    simulator_pid=
    if [ "$tries" -eq 50 ] || ! LC_ALL=C grep -q 'Address already in use' "$scratch/err"; then
        ! grep -q 'gdb' "$scratch/err" || echo "Choose another port with GDB_PORT=." >>"$scratch/err"
        exit 1
    fi
    tries=$((tries + 1))
    port=$((port + 1))
done
echo "The serial console is $console. Opening it resets the chip."
avr-gdb -q "$elf" -ex "target remote 127.0.0.1:$port" "$@"
