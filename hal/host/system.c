/* The fake chip: its state, its time and its sleep. */
#include "hal/system.h"

#include <assert.h>
#include <string.h>

#include "hal/buzzer.h"
#include "hal/clock.h"
#include "hal/host/host.h"
#include "hal/noise.h"
#include "hal/sleep.h"
#include "hal/uart.h"

/* So many passes with no sleep between them take about a millisecond on the chip. */
enum { PASSES_PER_MS = 5 };

host_world_t host_world;
host_chip_t host_chip;

static uint8_t restless_passes;
static bool was_writing;

void host_reset_world(void)
{
    memset(&host_world, 0, sizeof host_world);
    memset(host_world.eeprom, 0xFF, sizeof host_world.eeprom);
    host_world.has_colour = true;
    host_world.writes_before_cut = HOST_NEVER;
}

void hal_init(void)
{
    memset(&host_chip, 0, sizeof host_chip);
    restless_passes = 0;
    was_writing = false;
}

void hal_watchdog_feed(void)
{
}

uint16_t hal_least_free_ram(void)
{
    return 0;
}

uint16_t hal_clock_ms(void)
{
    return (uint16_t)host_chip.now_ms;
}

uint16_t hal_clock_jitter(void)
{
    return hal_clock_ms();
}

/* Sleeping only notes what will end it. The time passes in host_wait(). */
static void fall_asleep(uint32_t ms)
{
    host_chip.wakes_at_ms = host_chip.now_ms + ms;
    was_writing = hal_eeprom_is_busy();
}

void hal_sleep_idle(uint8_t ms)
{
    fall_asleep(ms);
    if (ms > 0 || ++restless_passes == PASSES_PER_MS) {
        restless_passes = 0;
        host_chip.now_ms += ms == 0;
    }
}

bool hal_sleep_power_down(void)
{
    assert(host_chip.leds_are_parked && !hal_uart_is_sending() && !hal_eeprom_is_busy());
    fall_asleep(BOARD_HAS_WIRES ? 0 : UINT8_MAX);
    host_chip.is_powered_down = BOARD_HAS_WIRES;
    return host_chip.is_powered_down;
}

bool host_wait(void)
{
    const bool was_called =
        host_chip.is_called || host_keypad_has_changed() || (was_writing && !hal_eeprom_is_busy());
    host_chip.is_called = false;
    if (was_called) {
        host_chip.is_powered_down = false;
    } else if (host_chip.is_powered_down) {
        return false;
    } else if (host_chip.now_ms < host_chip.wakes_at_ms) {
        host_chip.now_ms++;
        return false;
    }
    return true;
}

bool hal_noise_is_running(void)
{
    return host_chip.now_ms == 0;
}

bool hal_noise_read(uint16_t *sample)
{
    *sample = host_world.noise & 0xF;
    host_world.noise >>= 4;
    return hal_noise_is_running();
}

void hal_buzzer_set(uint16_t half_period_us)
{
    host_chip.buzzer_half_period_us = half_period_us;
}
