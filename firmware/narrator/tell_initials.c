/* The words for a win that is getting its name. */
#include <string.h>

#include "app/seats.h"
#include "app/store.h"
#include "core/ascii.h"
#include "narrator/scenes.h"
#include "panel/screen_initials.h"

#define PRESS_AGAIN "Press again for the next game."

static phrase_t letter(char character)
{
    return (phrase_t){{character}};
}

static phrase_t dots_and_dashes(morse_t code)
{
    phrase_t elements = {0};
    for (uint8_t element = morse_first_element(code); element != 0; element >>= 1) {
        elements = phrase("%%", elements.text, (code & element) ? "–" : "·");
    }
    return code == MORSE_INVALID ? letter('?') : elements;
}

static void tell_letters(description_t *description, const initials_t *state)
{
    const bool is_spelling = state->mode == INITIALS_SPELLING;
    description->scene = SCENE_INITIALS;
    description->has_begun = is_spelling || state->last_key == KEY_TYPED;
    description->taken = state->draft;
    if (!name_is_empty(&state->draft)) {
        describe_line(description, TONE_UNSEEN,
                      phrase(is_spelling ? "So far: %." : "Name: %.", state->draft.letters));
    }
    if (state->element != 0) {
        description->in_hand = dots_and_dashes(state->code);
    } else if (is_spelling) {
        description->in_hand = letter(state->dial);
        describe_line(description, TONE_UNSEEN, phrase("Letter %.", description->in_hand.text));
    }
}

/* What becomes of the win if it goes to the draft. The table itself says, on a copy. */
static void tell_full_table(description_t *description, const name_t *name)
{
    const score_t wins = seats_wins_if_named(name);
    scores_t scores = *store_scores();
    const bool is_new = scores_find(&scores, name) == SCORES_CAPACITY;
    const name_t last = scores.entries[SCORES_CAPACITY - 1].name;
    if (is_new) {
        describe_line(
            description, TONE_WARNING,
            scores_credit(&scores, &wins) == SCORES_CAPACITY
                ? phrase("Full table: % waits, unsaved, behind %.", name->letters, last.letters)
                : phrase("Full table: % drops out.", last.letters));
    }
}

static void tell_safety(description_t *description, const initials_t *state)
{
    const player_t winner = seats_last_winner();
    const name_t *const seats = seats_name(winner);
    if (name_is_empty(seats)) {
        describe_line(description, TONE_WARNING, phrase("Not saved until named."));
    } else if (unsaved_wins(winner) == 0) {
        describe_line(description, TONE_NOTE, phrase("Saved as % for now.", seats->letters));
    }
    if (!name_is_empty(seats) && seats_waiting(winner)->wins > 0 && state->mode != INITIALS_SEAT) {
        describe_line(description, TONE_WARNING,
                      phrase("Another name drops %'s earlier wins.", seats->letters));
    }
    const name_t *const name = name_is_empty(&state->draft) ? seats : &state->draft;
    if (!name_is_empty(name)) {
        tell_full_table(description, name);
    }
}

/* For a key that takes a letter, or finishes. */
static phrase_t taking(const initials_t *state, bool finishes)
{
    const bool adds = !finishes || screen_initials_has_letter();
    const phrase_t next = adds ? letter(screen_initials_letter()) : phrase("");
    const phrase_t name = phrase("%%", state->draft.letters, next.text);
    const name_t *const seats = seats_name(seats_last_winner());
    return adds && !is_capital(*next.text)                 ? phrase("drop it")
           : !finishes && strlen(name.text) < NAME_LETTERS ? phrase("take %", next.text)
           : *name.text != '\0'                            ? phrase("save %", name.text)
           : name_is_empty(seats)                          ? phrase("skip")
                                                           : phrase("keep %", seats->letters);
}

void tell_initials_key(key_words_t *words, action_t action, char key)
{
    const initials_t *const state = screen_initials_state();
    if (action == ACTION_TAKE || action == ACTION_FINISH) {
        words->press = taking(state, action == ACTION_FINISH);
    } else if (action == ACTION_TURN) {
        words->press = phrase("to %", letter(screen_initials_turned(key)).text);
        words->repeats = true;
    } else if (action == ACTION_STEP) {
        words->press = phrase(key == '6' ? "name down" : "name up");
    } else if (action == ACTION_MORSE) {
        words->press = phrase("dot");
        words->hold = phrase("dash");
    } else if (action == ACTION_SPELL) {
        words->press = phrase(state->mode == INITIALS_SEAT ? "other name" : "start again");
    } else if (action == ACTION_REFUSE) {
        words->refusal = phrase(key == '*'   ? "There is no letter to delete."
                                : key <= '9' ? PRESS_AGAIN
                                             : "To type letters, tap a box.");
    }
    if (key == '*' && store_scores()->count > 0) {
        words->hold = phrase("names");
    }
}

void tell_initials(description_t *description, const notice_t *notice)
{
    const initials_t *const state = screen_initials_state();
    describe_line(
        description, TONE_TITLE,
        phrase(state->mode == INITIALS_SEAT ? "%" : "% Your initials?", state_of_play().text));
    /* These refusals change what their key means, so its words no longer have them. */
    if (notice->cue == CUE_REFUSAL && state->last_key != '\0' && state->last_key <= '9' &&
        state->last_key != '*') {
        describe_line(description, TONE_WARNING,
                      phrase(screen_initials_action(state->last_key) == ACTION_NEW_GAME
                                 ? PRESS_AGAIN
                                 : "That code is no letter."));
    } else {
        describe_line(description, TONE_NEWS,
                      state->mode == INITIALS_SEAT
                          ? phrase("Not %? Tap a box to type.", state->draft.letters)
                      : state->last_key == KEY_TYPED && state->mode == INITIALS_OFFER
                          ? phrase("Press Enter or # to finish.")
                          : phrase("Tap a box to type."));
    }
    tell_safety(description, state);
    tell_scoreboard(description);
    tell_letters(description, state);
}
