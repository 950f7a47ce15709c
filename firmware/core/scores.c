/* The highscore table. */
#include "core/scores.h"

#include <assert.h>
#include <string.h>

#include "core/ascii.h"
#include "flash.h"

static uint16_t capped_sum(uint16_t one, uint16_t other)
{
    const uint16_t sum = one + other;
    return sum < one ? UINT16_MAX : sum;
}

OUT_OF_LINE void score_add(score_t *score, uint16_t points, uint16_t wins)
{
    score->points = capped_sum(score->points, points);
    score->wins = capped_sum(score->wins, wins);
}

OUT_OF_LINE bool score_outranks(const score_t *one, const score_t *other)
{
    return one->points != other->points ? one->points > other->points : one->wins > other->wins;
}

static bool is_possible(const score_t *score)
{
    bool ended = false;
    for (uint8_t i = 0; i < NAME_LETTERS; i++) {
        const char letter = score->name.letters[i];
        if (letter == '\0') {
            ended = true;
        } else if (ended || !is_capital(letter)) {
            return false;
        }
    }
    return !name_is_empty(&score->name) && score->wins <= score->points &&
           score->points <= (uint32_t)score->wins * MAX_POINTS_PER_WIN;
}

uint8_t scores_find(const scores_t *scores, const name_t *name)
{
    uint8_t place = 0;
    while (place < scores->count && memcmp(&scores->entries[place].name, name, sizeof *name) != 0) {
        place++;
    }
    return place;
}

OUT_OF_LINE uint8_t scores_step(const scores_t *scores, uint8_t place, bool forwards)
{
    place = (uint8_t)(forwards ? place + 1 : (place > 0 ? place : scores->count) - 1);
    return place < scores->count ? place : 0;
}

/* Takes out the entry at `place`, if there is one, and puts `score` behind all its equals. */
static uint8_t replace(scores_t *scores, uint8_t place, const score_t *score)
{
    score_t *entry = &scores->entries[place];
    if (place < scores->count) {
        if (memcmp(entry, score, sizeof *score) == 0) {
            return place; /* it got nowhere new, so it keeps its seniority */
        }
        for (scores->count--; place < scores->count; place++, entry++) {
            *entry = entry[1];
        }
    }
    if (score->wins == 0) {
        return scores->count;
    }

    for (scores->count++; place > 0 && score_outranks(score, entry - 1); place--, entry--) {
        *entry = entry[-1];
    }
    *entry = *score;
    return place;
}

uint8_t scores_credit(scores_t *scores, const score_t *earned)
{
    assert(!name_is_empty(&earned->name));
    score_t total = *earned;
    uint8_t place = scores_find(scores, &earned->name);
    if (place < scores->count) {
        score_add(&total, scores->entries[place].points, scores->entries[place].wins);
    } else if (place == SCORES_CAPACITY) {
        if (score_outranks(&scores->entries[--place], earned)) {
            return SCORES_CAPACITY;
        }
    }
    return replace(scores, place, &total);
}

OUT_OF_LINE scores_status_t scores_restore(scores_t *scores, const score_t *score)
{
    if (!is_possible(score)) {
        return SCORES_IMPOSSIBLE;
    }
    const uint8_t place = scores_find(scores, &score->name);
    if (place == SCORES_CAPACITY) {
        return score->wins == 0 ? SCORES_OK : SCORES_FULL;
    }
    replace(scores, place, score);
    return SCORES_OK;
}
