/* Nim. A key takes its light, and those to the right of it. Then the toy takes some from one row.
 * Take the last light to win. Key 0 spells the best: the most wins in a row. */
#include "game.h"

enum {
    THINK_MS = 700,
    SHOW_MS = 600,    /* the lights that the toy takes are green for this long */
    CARELESS_FOR = 3, /* it makes fewer slips after each win, and after this many none */
};

enum { YOUR_TURN, THINKING, TAKING };

static uint8_t turn;
static uint8_t rows[3]; /* how many lights each has */
static uint16_t wins;
static bool has_just_won;
static uint16_t waited_ms;

/* Lights that have just been taken get the colour `taken`. */
static void show(colour_t taken)
{
    uint8_t cell = 1;
    for (uint8_t row = 0; row < 3; row++) {
        for (uint8_t column = 0; column < 3; column++, cell++) {
            if (column < rows[row]) {
                light(cell, RED);
            } else if (colour_of(cell) != OFF) {
                light(cell, taken);
            }
        }
    }
    waited_ms = 0;
}

/* The secret of Nim: whoever leaves this at 0 can go on to win. */
static uint8_t balance(void)
{
    return rows[0] ^ rows[1] ^ rows[2];
}

static bool all_are_taken(void)
{
    return rows[0] == 0 && rows[1] == 0 && rows[2] == 0;
}

static void toy_takes(void)
{
    if (random_number(CARELESS_FOR + 1) <= wins + 1) {
        for (uint8_t row = 0; row < 3; row++) {
            const uint8_t balanced = rows[row] ^ balance();
            if (balanced < rows[row]) {
                rows[row] = balanced;
                return;
            }
        }
    }
    uint8_t row = 0;
    do {
        row = random_number(3) - 1;
    } while (rows[row] == 0);
    rows[row]--;
}

void on_start(void)
{
    if (!has_just_won) {
        wins = 0;
    }
    has_just_won = false;
    for (uint8_t row = 0; row < 3; row++) {
        rows[row] = random_number(3);
    }
    turn = balance() != 0 ? YOUR_TURN : THINKING; /* so you can always win */
    show(OFF);
}

void on_key(uint8_t key)
{
    if (key == 0) {
        spell_number(stored_best());
    } else if (turn == YOUR_TURN && colour_of(key) == RED) {
        const uint8_t before = key - 1;
        rows[before / 3] = before % 3;
        play_note(HZ_A5, 60);
        turn = THINKING;
        show(OFF);
        if (all_are_taken()) {
            has_just_won = true;
            wins++;
            end_with_score(wins);
        }
    }
}

void on_time(uint16_t ms)
{
    waited_ms += ms;
    if (turn == THINKING && waited_ms >= THINK_MS) {
        toy_takes();
        play_note(HZ_E5, 60);
        turn = TAKING;
        show(GREEN);
    } else if (turn == TAKING && waited_ms >= SHOW_MS) {
        turn = YOUR_TURN;
        show(OFF);
        if (all_are_taken()) {
            lose();
        }
    }
}
