/* Code Breaker. Guess three different keys, in order. Green is right, amber belongs in another
 * place, and red is not in the code. Key * clears a guess.
 * Key 0 spells the best: the fewest guesses. */
#include "game.h"

enum {
    CODE_LENGTH = 3,
    SPARK_MS = 150,
};

static uint8_t place_of[10]; /* for each key: 1 if it is the code's first, and so on; else 0 */
static uint8_t guess[CODE_LENGTH];
static uint8_t typed;
static uint16_t guesses;
static uint16_t waited_ms;

/* The red ones stay, so that nobody need remember them. */
static void clear_guess(void)
{
    for (uint8_t cell = 1; cell <= 9; cell++) {
        if (colour_of(cell) != RED) {
            light(cell, OFF);
        }
    }
    typed = 0;
}

static void judge_guess(void)
{
    uint8_t right = 0;
    for (uint8_t place = 1; place <= CODE_LENGTH; place++) {
        const uint8_t key = guess[place - 1];
        const colour_t colour = place_of[key] == place ? GREEN : place_of[key] != 0 ? AMBER : RED;
        light(key, colour);
        play_note(colour == GREEN ? HZ_C6 : colour == AMBER ? HZ_G5 : HZ_C4, 150);
        if (colour == GREEN) {
            right++;
        }
    }
    typed = 0;
    guesses++;
    if (right == CODE_LENGTH) {
        end_with_low_score(guesses);
    }
}

static void add_to_guess(uint8_t key)
{
    if (colour_of(key) == RED || (typed > 0 && colour_of(key) == AMBER)) {
        play_note(HZ_G3, 150); /* it is ruled out, or in this guess already */
        return;
    }
    if (typed == 0) {
        clear_guess();
    }
    light(key, AMBER);
    guess[typed++] = key;
    if (typed == CODE_LENGTH) {
        judge_guess();
    }
}

void on_start(void)
{
    for (uint8_t key = 1; key <= 9; key++) {
        place_of[key] = 0;
    }
    for (uint8_t place = 1; place <= CODE_LENGTH;) {
        const uint8_t key = random_number(9);
        if (place_of[key] == 0) {
            place_of[key] = place++;
        }
    }
    typed = 0;
    guesses = 0;
}

void on_key(uint8_t key)
{
    if (key == 0) {
        spell_number(stored_best());
    } else if (key == '*' && typed > 0) {
        clear_guess();
    } else if (key <= 9) {
        add_to_guess(key);
    }
}

/* Until the first guess a spark jumps about, which gives nothing away. */
void on_time(uint16_t ms)
{
    waited_ms += ms;
    if (guesses == 0 && typed == 0 && waited_ms >= SPARK_MS) {
        clear_guess();
        light(random_number(9), AMBER);
        waited_ms = 0;
    }
}
