/* Keys into the perfect player's tables.
 *
 * Both kinds of key number the cells round the rim, where a quarter turn of the board adds 2:
 *
 *     0 1 2
 *     7 8 3
 *     6 5 4
 */
#include "core/book_format.h"

#include "core/rules.h"
#include "flash.h"

enum {
    RIM_CELLS = 8,
    RIM = 0xFF,
    HUB = RIM_CELLS, /* the centre */
    HALF_TURN = RIM_CELLS / 2,
    TURNS = 4,
};

/* Inlined, this is two one-cycle instructions; shifts and masks would take far longer. */
__attribute__((always_inline)) static inline cells_t carried(cells_t image, cells_t cells,
                                                             uint8_t from, uint8_t to)
{
    if (cells & (1U << from)) {
        image |= (cells_t)(1U << to);
    }
    return image;
}

static cells_t rows_to_rim(cells_t cells)
{
    cells_t image = carried(cells & 0107, cells, 3, 7);
    image = carried(image, cells, 4, HUB);
    image = carried(image, cells, 5, 3);
    image = carried(image, cells, 7, 5);
    return carried(image, cells, 8, 4);
}

static cells_t rim_to_rows(cells_t cells)
{
    cells_t image = carried(cells & 0107, cells, 7, 3);
    image = carried(image, cells, HUB, 4);
    image = carried(image, cells, 3, 5);
    image = carried(image, cells, 5, 7);
    return carried(image, cells, 4, 8);
}

__attribute__((always_inline)) static inline uint8_t turned(uint8_t rim)
{
    rim = (uint8_t)(rim << 1 | rim >> 7);
    return (uint8_t)(rim << 1 | rim >> 7);
}

/* In the diagonal through 0 and 4. */
static uint8_t mirrored(uint8_t rim)
{
    const uint8_t swapped = (uint8_t)(rim << 4 | rim >> 4);
    return (uint8_t)((rim & 0x11) | (swapped & 0x44) | (swapped & 0x22) << 2 |
                     (swapped & 0x88) >> 2);
}

/* Seven steps reach every other orientation: three turns, a mirroring, and three more turns. */
OUT_OF_LINE static uint8_t stepped(uint8_t step, uint8_t rim)
{
    return step == TURNS ? mirrored(rim) : turned(rim);
}

void book_view(book_view_t *view, cells_t mine, cells_t theirs)
{
    mine = rows_to_rim(mine);
    theirs = rows_to_rim(theirs);
    uint8_t my_rim = (uint8_t)mine;
    uint8_t their_rim = (uint8_t)theirs;
    uint8_t my_least = my_rim;
    uint8_t their_least = their_rim;
    view->steps = 0;

    for (uint8_t step = 1; step < 2 * TURNS; step++) {
        my_rim = stepped(step, my_rim);
        their_rim = stepped(step, their_rim);
        if (their_rim < their_least || (their_rim == their_least && my_rim < my_least)) {
            my_least = my_rim;
            their_least = their_rim;
            view->steps = step;
        }
    }
    view->taken = (cells_t)(((mine | theirs) & ~RIM) | my_least | their_least);

    /* In base 3, the centre first. */
    book_key_t key = (book_key_t)((mine >> HUB) + 2 * (theirs >> HUB));
    for (uint8_t place = 0; place < RIM_CELLS; place++, my_least >>= 1, their_least >>= 1) {
        key *= 3;
        if (my_least & 1) {
            key += 1;
        }
        if (their_least & 1) {
            key += 2;
        }
    }
    view->key = key;
}

cells_t book_planned_cells(const book_view_t *view, uint16_t plan)
{
    cells_t cells = 0;
    for (cells_t cell = 1; cell & ALL_CELLS; cell = (cells_t)(cell << 1)) {
        if ((view->taken & cell) == 0) {
            if (plan & 1) {
                cells |= cell;
            }
            plan >>= 1;
        }
    }

    /* Backwards through the steps. Turning on to a full circle undoes turns. */
    uint8_t rim = (uint8_t)cells;
    for (uint8_t step = view->steps; step % TURNS != 0; step++) {
        rim = turned(rim);
    }
    if (view->steps >= TURNS) {
        rim = turned(mirrored(rim));
    }
    return rim_to_rows((cells_t)((cells & ~RIM) | rim));
}

/* Numbers the marks the same way in every orientation: 1 for the centre, then round the rim. The
 * first mark on the rim fixes how the board is turned, and gets 2 in a corner or 3 on an edge. The
 * first mark off the axis through it fixes whether the board is mirrored. Returns their count. */
static uint8_t number_marks(const uint8_t *trail, uint8_t *numbers)
{
    static const FLASH uint8_t rim_place[CELL_COUNT] = {0, 1, 2, 7, HUB, 3, 6, 5, 4};
    uint8_t anchor = HUB;
    uint8_t first_off_axis = 0;

    uint8_t count = 0;
    for (; count < TRAIL_LENGTH && *trail != NO_CELL; count++) {
        const uint8_t place = rim_place[*trail++];
        if (place == HUB) {
            *numbers++ = 1;
            continue;
        }
        if (anchor == HUB) {
            anchor = place;
        }
        uint8_t offset = (uint8_t)(place - anchor) % RIM_CELLS;
        if (first_off_axis % HALF_TURN == 0) {
            first_off_axis = offset;
        }
        if (first_off_axis > HALF_TURN) {
            offset = RIM_CELLS - offset;
        }
        *numbers++ = 2 + (uint8_t)((anchor & 1) + offset) % RIM_CELLS;
    }
    return count;
}

book_key_t book_trail_key(const uint8_t *trail)
{
    uint8_t numbers[TRAIL_LENGTH];
    uint8_t count = number_marks(trail, numbers);

    /* Each mark is a digit: its rank among the cells not yet used. No digit is 0, which keeps
     * trails of different lengths apart. The largest key is 27,864. */
    book_key_t key = 0;
    uint8_t radix = CELL_COUNT;
    for (uint8_t *mark = numbers; count > 0; radix--) {
        const uint8_t rank = *mark++;
        key = (book_key_t)(key * radix + rank);
        uint8_t *later = mark;
        for (uint8_t left = --count; left > 0; left--, later++) {
            if (*later > rank) {
                --*later;
            }
        }
    }
    return key;
}
