/* Whack-a-mole. Press the lit key before its time is up. Each hit leaves less time for the next.
 * Key 0 spells the best: the most hits. */
#include "game.h"

enum {
    FIRST_MS = 2000,
    HASTE = 25, /* each hit takes away this part of the time */
};

static uint8_t mole;
static uint16_t hits; /* the clock starts with the first */
static uint16_t allowed_ms;
static uint16_t waited_ms;

/* It never comes up in the same hole twice. */
static void move_mole(void)
{
    light(mole, OFF);
    const uint8_t hole = random_number(8);
    mole = hole < mole ? hole : hole + 1;
    light(mole, RED);
    waited_ms = 0;
}

static void miss(void)
{
    light(mole, AMBER);
    play_note(HZ_C4, 400);
    end_with_score(hits);
}

void on_start(void)
{
    hits = 0;
    allowed_ms = FIRST_MS;
    move_mole();
}

void on_key(uint8_t key)
{
    if (key == mole) {
        hits++;
        allowed_ms -= allowed_ms / HASTE;
        play_note(HZ_C5 + 20 * hits, 60);
        move_mole();
    } else if (hits == 0 && key == 0) {
        spell_number(stored_best());
    } else if (hits > 0 && key >= 1 && key <= 9) {
        miss();
    }
}

void on_time(uint16_t ms)
{
    waited_ms += ms;
    if (hits > 0 && waited_ms >= allowed_ms) {
        miss();
    }
}
