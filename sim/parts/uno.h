/* The whole virtual board. There is one at a time; its parts are reached by their own headers. */
#ifndef SIM_PARTS_UNO_H
#define SIM_PARTS_UNO_H

#include <stdbool.h>
#include <stdint.h>

#include "board/model.h"
#include "sim/parts/registers.h"
#include "sim/parts/timeline.h"

typedef struct {
    uint8_t flash[FLASH_SIZE];
    uint16_t boot_address; /* 0 without a bootloader */
    const board_model_t *model;
    uint64_t noise_seed;
    /* NULL for a strict board. Otherwise the board is lenient: each of the toy's rules that is
     * broken comes here once, as a line with no ending. */
    void (*on_warning)(const char *line);
} uno_config_t;

/* Makes a board with no faults and an erased EEPROM, switched off. */
void uno_create(const uno_config_t *config);

const board_model_t *uno_model(void);

/* Does nothing if the power is already so. */
void uno_set_power(bool is_on);

/* Returns false, early, once there is a guard_fault(). A debugger can end it early too. */
bool uno_run(ticks_t length);

/* Runs until the firmware has stopped writing to the EEPROM, as one would before unplugging. */
void uno_finish_saving(void);

#endif
