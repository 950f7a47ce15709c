/* The toy's last words. */
#ifndef BOARD_SKETCH_HALT_H
#define BOARD_SKETCH_HALT_H

#include "flash.h"

/* Prints "The toy stopped: " and the reason, and blinks a red cross for ever. It trusts nothing
 * that is in RAM, and may be called from an interrupt. */
__attribute__((noreturn)) void halt(const FLASH char *reason);

#endif
