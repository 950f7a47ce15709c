/* The table for `three`, where a position is its trail: the last six moves, newest first. */
#include "core/book_trail.h"

#include <string.h>

#include "book_tables.h"
#include "core/book_format.h"

/* Places in a trail, as the mover sees it. The oldest mark goes with its owner's next move. */
enum { THEIR_NEWEST, MY_NEWEST, THEIR_MIDDLE, MY_MIDDLE, THEIR_OLDEST, MY_OLDEST };

/* Writes the trail as it is after a move, and so as the other player sees it. */
static void play(uint8_t *after, const uint8_t *trail, uint8_t cell)
{
    after[THEIR_NEWEST] = cell;
    memcpy(&after[MY_NEWEST], trail, TRAIL_LENGTH - 1);
}

static bool is_empty(const uint8_t *trail, uint8_t cell)
{
    return cell != NO_CELL && trail[0] != cell && trail[1] != cell && trail[2] != cell &&
           trail[3] != cell && trail[4] != cell && trail[5] != cell;
}

/* The cell that makes a line with these two, or NO_CELL. */
OUT_OF_LINE static uint8_t third(uint8_t one, uint8_t other)
{
    return third_in_line[one][other];
}

/* Only a player's two newest marks can be part of their next line. */
static uint8_t my_winning_cell(const uint8_t *trail)
{
    return third(trail[MY_NEWEST], trail[MY_MIDDLE]);
}

static uint8_t their_winning_cell(const uint8_t *trail)
{
    return third(trail[THEIR_NEWEST], trail[THEIR_MIDDLE]);
}

static bool can_win_now(const uint8_t *trail)
{
    return is_empty(trail, my_winning_cell(trail));
}

/* A threat cannot be blocked when it lies under the mover's own vanishing mark. */
static bool loses_in_two(const uint8_t *trail)
{
    return trail[MY_OLDEST] != NO_CELL && their_winning_cell(trail) == trail[MY_OLDEST];
}

/* Whether the mover, by playing `cell`, stops the opponent's `reply` or wins in spite of it. */
static bool parries(const uint8_t *trail, uint8_t cell, uint8_t reply)
{
    uint8_t after_move[TRAIL_LENGTH];
    uint8_t after_reply[TRAIL_LENGTH];
    play(after_move, trail, cell);
    play(after_reply, after_move, reply);
    return !is_empty(after_move, reply) || can_win_now(after_reply);
}

/* Just one reply can make such a threat next time round. */
static bool loses_in_four(const uint8_t *trail)
{
    const uint8_t reply = third(trail[THEIR_NEWEST], trail[MY_MIDDLE]);
    if (reply == NO_CELL) {
        return false;
    }
    const uint8_t forced_block = their_winning_cell(trail);
    if (is_empty(trail, forced_block)) {
        return !parries(trail, forced_block, reply);
    }
    if (reply != trail[MY_OLDEST]) {
        return false; /* it is taken, or the mover is free to take it */
    }
    for (uint8_t cell = 0; cell < CELL_COUNT; cell++) {
        if (is_empty(trail, cell) && parries(trail, cell, reply)) {
            return false;
        }
    }
    return true;
}

/* The distance in the table, or 0 if it has none. */
static uint8_t look_up(book_key_t key)
{
    const uint8_t bucket = book_bucket(key);
    const uint8_t tag = book_tag(key);
    const uint16_t end = book_trail_start(bucket + 1, trail_nudges[bucket + 1]);
    for (uint16_t place = book_trail_start(bucket, trail_nudges[bucket]); place != end; place++) {
        if (trail_tags[place] == tag) {
            const uint8_t pair = trail_distances[place / 2];
            return BOOK_DISTANCE_BIAS + ((place & 1) ? pair >> 4 : pair & 0x0F);
        }
    }
    return 0;
}

/* The distance if the position is lost, is won at once or is in the table; else 0. */
static uint8_t known_distance(const uint8_t *trail)
{
    return can_win_now(trail)     ? 1
           : loses_in_two(trail)  ? 2
           : loses_in_four(trail) ? 4
                                  : look_up(book_trail_key(trail));
}

static uint8_t distance_of(const uint8_t *trail)
{
    uint8_t distance = known_distance(trail);
    if (distance != 0 || trail[BOOK_OPENING_MARKS] == NO_CELL) {
        return distance;
    }

    /* Not lost, so it is won if some move leaves the opponent lost. */
    for (uint8_t cell = 0; cell < CELL_COUNT; cell++) {
        if (is_empty(trail, cell)) {
            uint8_t after[TRAIL_LENGTH];
            play(after, trail, cell);
            const uint8_t win = book_one_move_earlier(known_distance(after));
            if ((win & 1) && (distance == 0 || win < distance)) {
                distance = win;
            }
        }
    }
    return distance;
}

uint8_t book_trail_distance_by(const position_t *position, uint8_t cell)
{
    if (cell == my_winning_cell(position->trail)) {
        return 1;
    }
    uint8_t after[TRAIL_LENGTH];
    play(after, position->trail, cell);
    return book_one_move_earlier(distance_of(after));
}
