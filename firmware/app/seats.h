/* Who is playing: each seat's name, and its wins' way to the highscore table. docs/design.md draws
 * that way, and this is its only owner. */
#ifndef APP_SEATS_H
#define APP_SEATS_H

#include "core/rules.h"
#include "core/scores.h"

bool seats_is_computer(player_t seat);

/* Empty if the seat has no name. */
const name_t *seats_name(player_t seat);

/* The person who won last, else seat 1. */
player_t seats_last_winner(void);

/* The wins that wait for a name, or for room in a full table. They are not saved. */
const score_t *seats_waiting(player_t seat);

/* Names a person's seat, settles its claim, and sends its wins on to the table. */
void seats_set_name(player_t seat, const name_t *name);

/* Whether the last winner has a win in hand, whose name is still open. That outlives any activity.
 */
bool seats_has_claim(void);
bool seats_has_named_claim(void);

/* What the table would be offered if the open claim were settled with that name. */
score_t seats_wins_if_named(const name_t *name);

/* That, under the seat's own name, is saved early. NULL with no named claim. */
const score_t *seats_early_win(void);

/* The name that the seat takes when its claim is settled. At first it is the seat's own. */
const name_t *seats_offered_name(void);
void seats_offer_name(const name_t *name);

/* Closes the claim, if one is open. Every way out of the initials ends here. */
void seats_settle_claim(void);

/* While the table is held, wins wait outside it, so that a listing is of one table. */
void seats_hold_table(bool is_held);

/* As scores_restore(), and emptying the table. Each has the last word on a win that was saved early
 * under a name that it covers, and so closes that claim. */
scores_status_t seats_restore_score(const score_t *score);
void seats_clear_scores(void);

/* The rest is for the app alone. */

/* Seats new people: no names, and no wins waiting. An open claim is settled first. */
void seats_clear(void);

/* Notes a person's win, and opens its claim. One with no points has none. */
void seats_add_win(player_t seat, uint8_t points);

#endif
