/* The two seats. */
#include "app/seats.h"

#include <assert.h>
#include <string.h>

#include "app/events.h"
#include "app/store.h"
#include "flash.h"

static struct {
    score_t seats[PLAYER_COUNT]; /* the counts are those not yet entered */
    player_t last_winner;
    bool has_claim; /* by the last winner */
    name_t claim;
} self;

static bool is_listing;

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
    return &self.seats[seat].name;
}

player_t seats_last_winner(void)
{
    return self.last_winner;
}

/* Call it after every change. A named seat's wins go in the table as soon as they may, and until
 * then they are promised, so that a power cut does not lose them. */
static void enter_waiting_wins(void)
{
    const score_t *promised = NULL;
    score_t *seat = self.seats;
    for (player_t player = PLAYER_1; player < PLAYER_COUNT; player++, seat++) {
        if (seat->wins == 0 || name_is_empty(&seat->name)) {
            continue;
        }
        if (is_listing || (self.has_claim && player == self.last_winner)) {
            promised = seat;
        } else {
            events_announce_score(scores_credit(store_edit_scores(), seat));
            seat->points = 0;
            seat->wins = 0;
        }
    }
    store_promise(promised);
}

void seats_hold_table(bool is_held)
{
    if (is_listing != is_held) {
        is_listing = is_held;
        enter_waiting_wins();
    }
}

void seats_set_name(player_t seat, const name_t *name)
{
    assert(!seats_is_computer(seat) && !name_is_empty(name));
    self.seats[seat].name = *name;
    if (seat == self.last_winner) {
        self.has_claim = false;
    }
    enter_waiting_wins();
}

void seats_add_win(player_t seat, uint8_t points, bool claimed)
{
    self.last_winner = seat;
    if (points != 0) {
        score_add(&self.seats[seat], points, 1);
        self.has_claim = claimed;
        self.claim.letters[0] = '\0';
        enter_waiting_wins();
    }
}

bool seats_has_claim(void)
{
    return self.has_claim;
}

OUT_OF_LINE void seats_offer_name(const name_t *name)
{
    self.claim = *name;
}

void seats_settle_claim(void)
{
    if (!self.has_claim) {
        return;
    }
    self.has_claim = false;
    if (!name_is_empty(&self.claim)) {
        self.seats[self.last_winner].name = self.claim;
    }
    enter_waiting_wins();
}

void seats_give_up_win(void)
{
    assert(self.has_claim);
    score_t *const seat = &self.seats[self.last_winner];
    if (!name_is_empty(&seat->name)) {
        seat->points = 0;
        seat->wins = 0;
    }
}
