/* Runs the main loop for the page, which may not block. */
#include "board.h"
#include "core/cells.h"
#include "hal/host/host.h"
#include "loop.h"
#include "narrator/narrator.h"
#include "page/page.h"

/* Red and green. It adds up, as in an eye, until the page draws its next picture. */
static uint32_t light[CELL_COUNT][2];

uint8_t *page_eeprom(void)
{
    return host_world.eeprom;
}

void page_start(uint32_t noise)
{
    host_world.has_colour = BOARD_HAS_COLOUR;
    host_world.writes_before_cut = HOST_NEVER;
    host_world.noise = noise;
    loop_start();
}

void page_tick(void)
{
    const uint16_t note = host_chip.buzzer_half_period_us;
    for (const uint32_t now = host_chip.now_ms; host_chip.now_ms == now && host_wait();) {
        loop_pass();
        narrator_poll();
    }
    for (uint8_t led = 0; led < CELL_COUNT; led++) {
        light[led][false] += host_led_phases(led, false);
        light[led][true] += host_led_phases(led, true);
    }
    for (size_t i = 0; i < host_chip.output_length; i++) {
        browser_print((uint8_t)host_chip.output[i]);
    }
    host_chip.output_length = 0;
    if (host_chip.buzzer_half_period_us != note) {
        browser_buzz(host_chip.buzzer_half_period_us);
    }
}

void page_set_keys(uint16_t keys)
{
    host_world.keys_down = keys;
}

bool page_receive(uint8_t byte)
{
    const bool has_room = host_chip.input_length < HOST_TEXT_SIZE;
    if (has_room) {
        host_send(&byte, 1);
    }
    return has_room;
}

void page_drop_input(void)
{
    host_chip.input_length = 0;
}

uint32_t page_take_light(uint8_t led, bool green)
{
    const uint32_t taken = light[led][green];
    light[led][green] = 0;
    return taken;
}
