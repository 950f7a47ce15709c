/* Echo. Watch the lights, then press them in the same order. Each time there is one more.
 * Key 0 spells the best: the longest sequence. */
#include "game.h"

enum {
    CELLS_KEPT = 64, /* a longer sequence goes round them again */
    NOTE_MS = 200,
    LIT_MS = 350,
    STEP_MS = 600,   /* from one light to the next */
    PAUSE_MS = 1000, /* before the first */
};

static const uint16_t notes[9] = {HZ_C5, HZ_D5, HZ_E5, HZ_F5, HZ_G5, HZ_A5, HZ_B5, HZ_C6, HZ_D6};

static uint8_t sequence[CELLS_KEPT];
static uint8_t length;
static uint8_t shown;    /* how much of it the toy has played */
static uint8_t repeated; /* and how much the player */
static uint8_t lit_cell;
static uint16_t waited_ms;

static void show(uint8_t cell, colour_t colour)
{
    light(lit_cell, OFF);
    light(cell, colour);
    play_note(notes[cell - 1], NOTE_MS);
    lit_cell = cell;
    waited_ms = 0;
}

void on_start(void)
{
    for (uint8_t i = 0; i < CELLS_KEPT; i++) {
        sequence[i] = random_number(9);
    }
    length = 1;
    shown = 0;
    repeated = 0;
    waited_ms = 0;
}

void on_key(uint8_t key)
{
    if (key == 0) {
        spell_number(stored_best());
    } else if (key <= 9 && shown == length) {
        const uint8_t right_key = sequence[repeated % CELLS_KEPT];
        show(right_key, key == right_key ? GREEN : RED);
        repeated++;
        if (key != right_key || repeated == 255) { /* a byte counts no further */
            end_with_score(length - 1);
        } else if (repeated == length) {
            length++;
            shown = 0;
            repeated = 0;
        }
    }
}

void on_time(uint16_t ms)
{
    waited_ms += ms;
    if (waited_ms >= LIT_MS) {
        light(lit_cell, OFF);
    }
    if (shown < length && waited_ms >= (shown == 0 ? PAUSE_MS : STEP_MS)) {
        show(sequence[shown % CELLS_KEPT], RED);
        shown++;
    }
}
