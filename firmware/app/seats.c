/* The two seats. */
#include "app/seats.h"

#include <assert.h>
#include <string.h>

#include "app/events.h"
#include "app/store.h"

static struct {
    score_t seats[PLAYER_COUNT]; /* each one's name, and the wins that wait with it */
    player_t last_winner;
    uint8_t claimed_points; /* of the win in hand, which is not yet among those; 0 with no claim */
    name_t offered_name;
    bool is_queued; /* the last winner's wins wait for the end of a listing */
} self;

static bool table_is_held;

OUT_OF_LINE static score_t *seat_of(player_t player)
{
    return &self.seats[player];
}

OUT_OF_LINE static score_t *winner(void)
{
    return seat_of(self.last_winner);
}

static bool is_same(const name_t *one, const name_t *other)
{
    return memcmp(one, other, sizeof *one) == 0;
}

static void drop_wins(score_t *seat)
{
    seat->points = 0;
    seat->wins = 0;
}

/* The only way into the table. With no name, or no room, the wins wait on. */
OUT_OF_LINE static void enter_wins(score_t *seat)
{
    if (seat->wins == 0 || name_is_empty(&seat->name)) {
        return;
    }
    const uint8_t place = scores_credit(store_edit_scores(), seat);
    if (place == SCORES_CAPACITY) {
        events_announce_score(seat, place);
    } else {
        events_announce_score(&store_scores()->entries[place], place);
        drop_wins(seat);
    }
}

OUT_OF_LINE static void enter_queued_wins(void)
{
    if (self.is_queued) {
        self.is_queued = false;
        enter_wins(winner());
    }
}

void seats_hold_table(bool is_held)
{
    table_is_held = is_held;
    if (!is_held) {
        enter_queued_wins();
    }
}

void seats_clear(void)
{
    seats_settle_claim();
    enter_queued_wins(); /* a spoilt listing is better than a lost win */
    memset(&self, 0, sizeof self);
}

bool seats_is_computer(player_t seat)
{
    return seat == PLAYER_2 && store_setting(SETTING_PLAYERS) != PLAYERS_TWO;
}

const name_t *seats_name(player_t seat)
{
    return &seat_of(seat)->name;
}

player_t seats_last_winner(void)
{
    return self.last_winner;
}

const score_t *seats_waiting(player_t seat)
{
    return seat_of(seat);
}

/* Wins that wait for room never pass to another name. */
static void give_name(score_t *seat, const name_t *name)
{
    if (!name_is_empty(&seat->name) && !is_same(&seat->name, name)) {
        drop_wins(seat);
    }
    seat->name = *name;
}

score_t seats_wins_if_named(const name_t *name)
{
    score_t wins = *winner();
    give_name(&wins, name);
    score_add(&wins, self.claimed_points, 1);
    return wins;
}

const score_t *seats_early_win(void)
{
    static score_t early;
    if (!seats_has_named_claim()) {
        return NULL;
    }
    early = *winner();
    score_add(&early, self.claimed_points, 1);
    return &early;
}

void seats_set_name(player_t seat, const name_t *name)
{
    assert(!seats_is_computer(seat));
    score_t *const score = seat_of(seat);
    give_name(score, name);
    if (seat == self.last_winner && seats_has_claim()) {
        score_add(score, self.claimed_points, 1);
        self.claimed_points = 0;
    }
    self.is_queued = table_is_held;
    if (!self.is_queued) {
        enter_wins(score);
    }
}

void seats_add_win(player_t seat, uint8_t points)
{
    assert(!seats_has_claim());
    self.last_winner = seat;
    self.claimed_points = points;
    seats_offer_name(&winner()->name);
    store_edit_scores(); /* for the early save */
}

bool seats_has_claim(void)
{
    return self.claimed_points != 0;
}

bool seats_has_named_claim(void)
{
    return seats_has_claim() && !name_is_empty(&winner()->name);
}

const name_t *seats_offered_name(void)
{
    return &self.offered_name;
}

OUT_OF_LINE void seats_offer_name(const name_t *name)
{
    self.offered_name = *name;
}

void seats_settle_claim(void)
{
    if (seats_has_claim()) {
        seats_set_name(self.last_winner, &self.offered_name);
    }
}

scores_status_t seats_restore_score(const score_t *score)
{
    const scores_status_t status = scores_restore(store_edit_scores(), score);
    if (status == SCORES_OK && is_same(&score->name, &winner()->name)) {
        if (is_same(&score->name, &self.offered_name)) {
            self.claimed_points = 0; /* otherwise the win is somebody else's */
        }
        seats_settle_claim();
    }
    return status;
}

void seats_clear_scores(void)
{
    store_edit_scores()->count = 0;
    if (seats_has_named_claim()) {
        self.claimed_points = 0;
        give_name(winner(), &self.offered_name);
    }
}
