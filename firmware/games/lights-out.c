/* Lights Out. A key flips its light and those beside it. Put them all out to win. */
#include "game.h"

/* More is harder. An even number of presses could undo each other, so keep it odd. */
static const uint8_t secret_presses = 5;

static void flip(uint8_t cell)
{
    light(cell, colour_of(cell) == OFF ? RED : OFF);
}

static void flip_around(uint8_t cell)
{
    flip(cell);
    flip(cell - 3); /* above */
    flip(cell + 3); /* below */
    if (cell % 3 != 1) {
        flip(cell - 1); /* to the left */
    }
    if (cell % 3 != 0) {
        flip(cell + 1); /* to the right */
    }
}

static bool all_are_out(void)
{
    for (uint8_t cell = 1; cell <= 9; cell++) {
        if (colour_of(cell) != OFF) {
            return false;
        }
    }
    return true;
}

void on_start(void)
{
    for (uint8_t press = 0; press < secret_presses; press++) {
        flip_around(random_number(9));
    }
}

void on_key(uint8_t key)
{
    if (key < 1 || key > 9) {
        return;
    }
    flip_around(key);
    play_note(HZ_A5, 60);
    if (all_are_out()) {
        win();
    }
}

void on_time(uint16_t ms)
{
    (void)ms; /* there is no hurry */
}
