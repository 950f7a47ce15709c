/* Who is playing: each seat's name, and its wins' way to the highscore table. docs/design.md draws
 * that way, and this is its only owner. */
#ifndef APP_SEATS_H
#define APP_SEATS_H

#include "core/rules.h"
#include "core/scores.h"
#include "flash.h"

/* Where those of a seat's wins are that the table does not have. */
typedef enum ONE_BYTE {
    WIN_NONE,    /* there are none */
    WIN_UNNAMED, /* they wait for a name, and are not saved */
    WIN_CLAIMED, /* the initials are being spelt; saved early, if the seat has a name */
    WIN_QUEUED,  /* they wait for the end of a listing; saved early */
} win_state_t;

bool seats_is_computer(player_t seat);

/* Empty if the seat has no name. */
const name_t *seats_name(player_t seat);

/* The person who won last, else seat 1. */
player_t seats_last_winner(void);

win_state_t seats_win_state(player_t seat);
uint16_t seats_waiting_wins(player_t seat);

/* Names a person's seat, and sends its wins on to the table. */
void seats_set_name(player_t seat, const name_t *name);

/* Whether the last winner's win is WIN_CLAIMED. That outlives any activity. */
bool seats_has_claim(void);

/* The name that the seat takes when its claim is settled. At first it is the seat's own. */
const name_t *seats_offered_name(void);
void seats_offer_name(const name_t *name);

/* Closes the claim, if one is open. Every way out of the initials ends here. */
void seats_settle_claim(void);

/* Call it before settling, to drop a named seat's win. An unnamed seat keeps its wins anyway. */
void seats_give_up_win(void);

/* While the table is held, wins wait outside it, so that a listing is of one table. */
void seats_hold_table(bool is_held);

/* As scores_restore(), and emptying the table. Each has the last word on a win that was saved early
 * under a name that it covers, and so closes that claim. */
scores_status_t seats_restore_score(const score_t *score);
void seats_clear_scores(void);

/* The rest is for the app alone. */

/* Seats new people: no names, and no wins waiting for one. An open claim is settled first. */
void seats_clear(void);

/* Notes a person's win. One with no points is not entered at all. */
void seats_add_win(player_t seat, uint8_t points, bool is_claimed);

/* What is to be saved early, as if it were in the table; or NULL. */
const score_t *seats_early_win(void);

#endif
