/* What the manual says becomes of X's win, with no help from the firmware: "Entering initials" and
 * "Winning again" in docs/playing.md, and "A win's way to the table" in docs/design.md.
 * Every win is worth one point. A model holds no pointers, so it may be copied. */
#ifndef MODEL_MODEL_H
#define MODEL_MODEL_H

#include <stdbool.h>
#include <stdint.h>

#include "tests/model/table.h"

enum { MODEL_LONGEST_CODE = 4, MODEL_TABLES_KEPT = 12 };

/* The initials screen. */
typedef struct {
    model_name_t name;
    bool is_first_press; /* that alone has made the letter in hand */
    bool may_be_slip;    /* the one letter was made by the very first press */
    bool was_refused;    /* the last key was a digit that does nothing here */
    bool is_dialling;
    char dial;
    char code[MODEL_LONGEST_CODE + 1];
    bool is_offering;
    int offered_place;
    model_name_t offered; /* it stays, whatever the console does to the table */
} model_draft_t;

typedef struct {
    uint32_t now_ms; /* since the winning move */
    uint32_t last_key_ms;
    model_table_t table;
    model_name_t seat;
    unsigned waiting_wins;  /* for a name, or for room in the table */
    bool is_asking;         /* for a name; the win that it asks about is in neither of the above */
    bool has_initials_open; /* and not just the seat's name spelt out */
    unsigned presses;       /* since they opened */
    model_draft_t draft;

    /* What a power cut may leave: each table that was to be saved, and when. The newest is last. */
    struct {
        model_table_t table;
        uint32_t at_ms;
    } saves[MODEL_TABLES_KEPT];
    int save_count;
} model_t;

/* The moment at which X wins on the keypad. `seat` is "" for no name. */
void model_win(model_t *model, const model_table_t *table, const char *seat, unsigned waiting_wins);

void model_wait(model_t *model, uint32_t ms);

/* A key goes down, and comes up after `held_ms`. */
void model_press(model_t *model, char key, uint32_t held_ms);

/* While it is asking: the name that the seat would have if the screen were left unfinished. */
model_name_t model_name_if_left(const model_t *model);

/* Console lines. */
void model_new_game(model_t *model);
void model_list(model_t *model);
void model_pick_players(model_t *model);
void model_name_seat(model_t *model, const char *name);
void model_restore(model_t *model, const char *name, unsigned points, unsigned wins);
void model_clear_scores(model_t *model);

/* The power is cut, and the toy comes back with the table `found`. False if it should not have. */
bool model_cut(model_t *model, const model_table_t *found);

#endif
