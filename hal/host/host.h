/* The HAL faked for tests on the host, and the handles that a test has on it. Time passes only when
 * the firmware sleeps, and a sleep lasts as long as it asked, so a forgotten wake-up shows. A
 * breach of the HAL's contract aborts. The web page runs on it too, as a board with no wires: there
 * no key has a ghost, the port and the EEPROM keep nobody waiting, and the chip never powers down.
 */
#ifndef HAL_HOST_HOST_H
#define HAL_HOST_HOST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "board/pins.h"
#include "hal/eeprom.h"
#include "hal/leds.h"

enum { HOST_TEXT_SIZE = BOARD_HAS_WIRES ? 1 << 16 : 1 << 8, HOST_NEVER = -1 };

/* The world outside the chip. It outlives hal_init(). */
typedef struct {
    bool has_colour;
    uint16_t keys_down; /* bit 4 * row + column */
    uint32_t noise;     /* given out four bits to a sample */
    uint8_t eeprom[HAL_EEPROM_SIZE];
    uint32_t eeprom_wear[HAL_EEPROM_SIZE];
    uint32_t eeprom_writes;

    /* After this many more whole writes the next leaves `torn_value`, and the rest do nothing. */
    int32_t writes_before_cut;
    uint8_t torn_value;
} host_world_t;

/* What the firmware has done since hal_init(). */
typedef struct {
    uint32_t now_ms;
    uint32_t wakes_at_ms;
    bool is_called; /* by a byte, since the last sleep ended */
    hal_led_step_t led_rows[HAL_LED_ROWS][HAL_LED_MAX_STEPS];
    bool leds_are_parked;
    uint16_t buzzer_half_period_us;
    bool is_powered_down;
    bool power_was_cut;
    uint32_t writing_until_ms;
    uint64_t sending_until; /* in byte times */
    uint8_t input[HOST_TEXT_SIZE];
    size_t input_length;
    char output[HOST_TEXT_SIZE]; /* the latest, with a terminator; a test may empty it */
    size_t output_length;
} host_chip_t;

extern host_world_t host_world;
extern host_chip_t host_chip;

/* Red/green LEDs, no keys down, an erased EEPROM and no power cut to come. */
void host_reset_world(void);

/* Returns true if the sleep that ended the last pass is over. If not, it lets a millisecond pass,
 * unless the chip is powered down. */
bool host_wait(void);

/* Queues input. There must be room. */
void host_send(const void *bytes, size_t count);

/* Whether a watched column has changed since the last call. It is for host_wait(). */
bool host_keypad_has_changed(void);

/* In how many of its row's phases an anode of LED 0 to 8 is on. */
uint8_t host_led_phases(uint8_t led, bool green);

#endif
