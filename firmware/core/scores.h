/* The highscore table. It is always in rank order: by points, then wins, then who came first. */
#ifndef CORE_SCORES_H
#define CORE_SCORES_H

#include <stdbool.h>
#include <stdint.h>

#include "flash.h"

enum {
    SCORES_CAPACITY = 16,
    NAME_LETTERS = 3,
    MAX_POINTS_PER_WIN = 5,
};

/* One to three letters A-Z, or none for "no name". The bytes after them are all zero. */
typedef struct {
    char letters[NAME_LETTERS + 1];
} name_t;

typedef struct {
    name_t name;
    uint16_t points;
    uint16_t wins;
} score_t;

typedef struct {
    score_t entries[SCORES_CAPACITY];
    uint8_t count;
} scores_t;

typedef enum ONE_BYTE { SCORES_OK, SCORES_IMPOSSIBLE, SCORES_FULL } scores_status_t;

static inline bool name_is_empty(const name_t *name)
{
    return name->letters[0] == '\0';
}

/* Adds to a score's counts, which stop at 65535. */
void score_add(score_t *score, uint16_t points, uint16_t wins);

bool score_outranks(const score_t *one, const score_t *other);

/* The place of `name`, counted from 0, or the table's count if it is not there. */
uint8_t scores_find(const scores_t *scores, const name_t *name);

/* The place after `place`, or the one before it, going round. 0 in an empty table. */
uint8_t scores_step(const scores_t *scores, uint8_t place, bool forwards);

/* Adds the points and wins of `earned` to its name's entry, and returns that entry's place.
 * In a full table a new name replaces the last, unless the last outranks it: then nothing changes,
 * and the place is SCORES_CAPACITY. */
uint8_t scores_credit(scores_t *scores, const score_t *earned);

/* Sets one entry outright, or removes it if both counts are 0. Refuses, changing nothing, a score
 * that play could not have earned, and a new name in a full table. */
scores_status_t scores_restore(scores_t *scores, const score_t *score);

#endif
