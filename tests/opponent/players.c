/* Players as a student writes them. */
#include "tests/opponent/players.h"

#include "games/game.h"

static const uint8_t lines[][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 4, 7},
                                   {2, 5, 8}, {3, 6, 9}, {1, 5, 9}, {3, 5, 7}};

uint8_t first_empty_of(const char *order)
{
    while (colour_of((uint8_t)(*order - '0')) != OFF) {
        order++;
    }
    return (uint8_t)(*order - '0');
}

/* One of the empty cells that would complete a line, each as likely; or 0. */
static uint8_t finishing_cell(colour_t colour)
{
    bool finishes[10] = {false};
    for (int line = 0; line < 8; line++) {
        for (int gap = 0; gap < 3; gap++) {
            finishes[lines[line][gap]] |= colour_of(lines[line][gap]) == OFF &&
                                          colour_of(lines[line][(gap + 1) % 3]) == colour &&
                                          colour_of(lines[line][(gap + 2) % 3]) == colour;
        }
    }
    uint8_t chosen = 0;
    uint16_t count = 0;
    for (uint8_t cell = 1; cell <= 9; cell++) {
        if (finishes[cell] && random_number(++count) == 1) {
            chosen = cell;
        }
    }
    return chosen;
}

static uint8_t urgent_cell(void)
{
    const uint8_t winning = finishing_cell(GREEN);
    return winning != 0 ? winning : finishing_cell(RED);
}

uint8_t play_easy(void)
{
    for (;;) {
        const uint8_t cell = (uint8_t)random_number(9);
        if (colour_of(cell) == OFF) {
            return cell;
        }
    }
}

uint8_t play_medium(void)
{
    const uint8_t urgent = urgent_cell();
    return urgent != 0 ? urgent : play_easy();
}

uint8_t play_hard(void)
{
    const uint8_t urgent = urgent_cell();
    return urgent != 0 ? urgent : colour_of(5) == OFF ? 5 : play_easy();
}
