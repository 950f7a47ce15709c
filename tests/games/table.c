/* Stands in for the toy. */
#include "tests/games/table.h"

#include "tests/support/check.h"

table_t table;
static const char *next_throw;

void table_start(const char *throws)
{
    table = (table_t){.lights = "........."};
    next_throw = throws;
    on_start();
}

void table_press(const char *keys)
{
    for (; *keys != '\0'; keys++) {
        on_key((uint8_t)(*keys >= '0' && *keys <= '9' ? *keys - '0' : *keys));
    }
}

void light(uint8_t cell, colour_t colour)
{
    if (cell >= 1 && cell <= 9) {
        table.lights[cell - 1] = ".RG"[colour];
    }
}

colour_t colour_of(uint8_t cell)
{
    if (cell < 1 || cell > 9 || table.lights[cell - 1] == '.') {
        return OFF;
    }
    return table.lights[cell - 1] == 'R' ? RED : GREEN;
}

void play_note(uint16_t hertz, uint16_t ms)
{
    assert_true(ms > 0);
    table.hertz = hertz;
    table.notes++;
}

uint16_t random_number(uint16_t highest)
{
    assert_int_equal(highest, 9);
    assert_in_range(*next_throw, '1', '9');
    return (uint8_t)(*next_throw++ - '0');
}

void win(void)
{
    table.wins++;
}

void lose(void)
{
    table.losses++;
}
