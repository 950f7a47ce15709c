/* The two seats. */
#include "app/seats.h"

#include <assert.h>
#include <string.h>

#include "app/events.h"
#include "app/store.h"

typedef struct {
    score_t score; /* the counts are those that the table does not have */
    win_state_t state;
} seat_t;

static struct {
    seat_t seats[PLAYER_COUNT];
    player_t last_winner; /* only this seat can be WIN_CLAIMED or WIN_QUEUED */
    name_t offered_name;
} self;

static bool table_is_held;

OUT_OF_LINE static seat_t *seat_of(player_t player)
{
    return &self.seats[player];
}

OUT_OF_LINE static seat_t *winner(void)
{
    return seat_of(self.last_winner);
}

static void drop_wins(seat_t *seat)
{
    seat->score.points = 0;
    seat->score.wins = 0;
}

/* The state machine: it takes the seat's wins as far as they can go. */
static void move_on(seat_t *seat, bool is_claimed)
{
    const win_state_t before = seat->state;
    if (is_claimed) {
        seat->state = WIN_CLAIMED;
    } else if (seat->score.wins == 0) {
        seat->state = WIN_NONE;
    } else if (name_is_empty(&seat->score.name)) {
        seat->state = WIN_UNNAMED;
    } else if (table_is_held) {
        seat->state = WIN_QUEUED;
    } else {
        events_announce_score(scores_credit(store_edit_scores(), &seat->score));
        drop_wins(seat);
        seat->state = WIN_NONE;
    }
    if (seat->state != before) {
        store_edit_scores(); /* what is saved early may have changed */
    }
}

static bool has_named_win_waiting(void)
{
    const seat_t *const seat = winner();
    return seat->state != WIN_NONE && !name_is_empty(&seat->score.name);
}

const score_t *seats_early_win(void)
{
    return has_named_win_waiting() ? &winner()->score : NULL;
}

void seats_clear(void)
{
    seats_settle_claim();
    seats_hold_table(false); /* a spoilt listing is better than a lost win */
    memset(&self, 0, sizeof self);
}

bool seats_is_computer(player_t seat)
{
    return seat == PLAYER_2 && store_setting(SETTING_PLAYERS) != PLAYERS_TWO;
}

const name_t *seats_name(player_t seat)
{
    return &seat_of(seat)->score.name;
}

player_t seats_last_winner(void)
{
    return self.last_winner;
}

win_state_t seats_win_state(player_t seat)
{
    return seat_of(seat)->state;
}

uint16_t seats_waiting_wins(player_t seat)
{
    return seat_of(seat)->score.wins;
}

static void give_name(seat_t *seat, const name_t *name)
{
    seat->score.name = *name;
    move_on(seat, false);
}

void seats_set_name(player_t seat, const name_t *name)
{
    assert(!seats_is_computer(seat) && !name_is_empty(name));
    give_name(seat_of(seat), name);
}

void seats_add_win(player_t seat, uint8_t points, bool is_claimed)
{
    assert(!seats_has_claim());
    self.last_winner = seat;
    if (points != 0) {
        seat_t *const won = winner();
        score_add(&won->score, points, 1);
        seats_offer_name(&won->score.name);
        move_on(won, is_claimed);
    }
}

bool seats_has_claim(void)
{
    return winner()->state == WIN_CLAIMED;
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
        give_name(winner(), &self.offered_name);
    }
}

void seats_give_up_win(void)
{
    if (has_named_win_waiting()) {
        drop_wins(winner());
    }
}

void seats_hold_table(bool is_held)
{
    table_is_held = is_held;
    if (winner()->state == WIN_QUEUED) {
        move_on(winner(), false);
    }
}

static bool is_same(const name_t *one, const name_t *other)
{
    return memcmp(one, other, sizeof *one) == 0;
}

scores_status_t seats_restore_score(const score_t *score)
{
    const scores_status_t status = scores_restore(store_edit_scores(), score);
    if (status == SCORES_OK && seats_has_claim() && is_same(&score->name, &winner()->score.name)) {
        if (is_same(&score->name, &self.offered_name)) {
            seats_give_up_win(); /* otherwise it is somebody else's */
        }
        seats_settle_claim();
    }
    return status;
}

void seats_clear_scores(void)
{
    store_edit_scores()->count = 0;
    if (has_named_win_waiting()) {
        seats_give_up_win();
        seats_settle_claim();
    }
}
