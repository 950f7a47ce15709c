/* Echo. Watch the lights, then press them in the same order. Each time there is one more. */
#include "game.h"

enum {
    LONGEST = 8, /* repeat this many to win */
    NOTE_MS = 200,
    LIT_MS = 350,
    STEP_MS = 600,   /* from one light to the next */
    PAUSE_MS = 1000, /* before the first */
};

static const uint16_t notes[9] = {HZ_C5, HZ_D5, HZ_E5, HZ_F5, HZ_G5, HZ_A5, HZ_B5, HZ_C6, HZ_D6};

static uint8_t sequence[LONGEST];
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

static void add_one_more(void)
{
    sequence[length++] = random_number(9);
    shown = 0;
    repeated = 0;
}

void on_start(void)
{
    length = 0;
    waited_ms = 0;
    add_one_more();
}

void on_key(uint8_t key)
{
    if (key < 1 || key > 9 || shown < length) {
        return;
    }
    if (key != sequence[repeated]) {
        lose();
        return;
    }
    show(key, GREEN);
    repeated++;
    if (repeated == LONGEST) {
        win();
    } else if (repeated == length) {
        add_one_more();
    }
}

void on_time(uint16_t ms)
{
    waited_ms += ms;
    if (waited_ms >= LIT_MS) {
        light(lit_cell, OFF);
    }
    if (shown < length && waited_ms >= (shown == 0 ? PAUSE_MS : STEP_MS)) {
        show(sequence[shown++], RED);
    }
}
