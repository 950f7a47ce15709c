/* opponent/port.h for the host. */
#include "tests/opponent/host_port.h"

#include <assert.h>
#include <string.h>

#include "opponent/background.h"
#include "opponent/port.h"
#include "opponent/screen_opponent.h"
#include "panel/guests.h"
#include "tests/support/toy.h"

enum { BEAT_MS = 16, OUTPUT_SIZE = 4096 };

/* No test picks the first. */
const guest_t guests[] = {{.screen = &screen_game}, {.screen = &screen_opponent}};
const uint8_t guest_count = COUNT_OF(guests);

static struct {
    uint8_t (*player)(void);
    bool is_quiet;
    bool is_beating;
    char output[OUTPUT_SIZE];
    size_t length;
} self;

uint8_t port_choose_move(void)
{
    return self.player();
}

void port_mute(void)
{
    self.is_quiet = true;
}

void port_put(char character)
{
    self.is_quiet = false;
    assert(self.length < OUTPUT_SIZE - 1);
    self.output[self.length++] = character;
}

void port_set_heartbeat(bool is_on)
{
    self.is_beating = is_on;
    toy_set_key('0', false); /* host_port_grade() cannot, while the grading has the loop */
}

void host_port_begin(uint8_t (*player)(void), bool has_colour)
{
    memset(&self, 0, sizeof self);
    self.player = player;
    host_reset_world();
    host_world.has_colour = has_colour;
    toy_power_on();
    toy_press("#25");
}

void host_port_think(uint32_t ms)
{
    assert(self.is_beating);
    for (const uint32_t end = host_chip.now_ms + ms; host_chip.now_ms < end;) {
        if (++host_chip.now_ms % BEAT_MS == 0) {
            background_beat();
        }
    }
}

void host_port_print(const char *text)
{
    for (; !self.is_quiet && *text != '\0'; text++) {
        port_put(*text);
    }
}

const char *host_port_output(void)
{
    self.output[self.length] = '\0';
    self.length = 0;
    return self.output;
}

const char *host_port_grade(void)
{
    host_port_output();
    toy_set_key('0', true);
    toy_run(10);
    toy_set_key('0', false);
    return host_port_output();
}
