/* The words for a winner who is spelling their initials. */
#include <string.h>

#include "app/seats.h"
#include "app/store.h"
#include "core/ascii.h"
#include "narrator/scenes.h"
#include "panel/screen_initials.h"

static bool has_letter_in_hand(const initials_t *state)
{
    return state->mode >= INITIALS_DIAL;
}

/* The lights then spell a name that the winner has not made, and 5 takes it whole. */
static bool shows_name(const initials_t *state)
{
    return state->mode < INITIALS_RESTING && !name_is_empty(&state->draft);
}

/* A letter over a full name begins a new one. */
static name_t letters_before_next(const initials_t *state)
{
    return strlen(state->draft.letters) == NAME_LETTERS ? (name_t){0} : state->draft;
}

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
    const bool is_morse = state->mode >= INITIALS_KEYING;
    description->scene = SCENE_INITIALS;
    description->has_begun = state->mode >= INITIALS_RESTING;
    description->taken = has_letter_in_hand(state) ? letters_before_next(state) : state->draft;
    if (is_morse) {
        description->in_hand = dots_and_dashes(state->code);
    } else if (!shows_name(state)) {
        description->in_hand = letter(state->dial);
    }

    if (!name_is_empty(&description->taken)) {
        describe_line(
            description, TONE_UNSEEN,
            phrase(shows_name(state) ? "Name: %." : "So far: %.", description->taken.letters));
    }
    if (!is_morse && !shows_name(state)) {
        describe_line(description, TONE_UNSEEN, phrase("Letter %.", description->in_hand.text));
    }
}

static void tell_safety(description_t *description, const initials_t *state)
{
    const name_t *const seats = seats_name(seats_last_winner());
    if (name_is_empty(seats)) {
        describe_line(description, TONE_WARNING, phrase("Not saved until it has a name."));
    } else {
        describe_line(description, TONE_NOTE, phrase("Saved as % for now.", seats->letters));
    }
    const scores_t *const scores = store_scores();
    if (scores_find(scores, &state->draft) == SCORES_CAPACITY) {
        describe_line(
            description, TONE_WARNING,
            phrase("Full table: % drops out.", scores->entries[SCORES_CAPACITY - 1].name.letters));
    }
}

/* 5 and #, which take a letter or finish. */
static void tell_taking_keys(description_t *description, const initials_t *state)
{
    const char next = state->mode == INITIALS_MORSE ? morse_decode(state->code) : state->dial;
    if (!is_capital(next)) {
        describe_keys(description, "5#", "drop it");
        return;
    }
    const phrase_t longer = phrase("%%", letters_before_next(state).letters, letter(next).text);
    const phrase_t save = phrase("save %", state->draft.letters);
    const phrase_t save_longer = phrase("save %", longer.text);

    describe_keys(description, "5",
                  shows_name(state)                     ? save.text
                  : strlen(longer.text) == NAME_LETTERS ? save_longer.text
                                                        : phrase("take %", letter(next).text).text);
    describe_keys(description, "#",
                  has_letter_in_hand(state)                        ? save_longer.text
                  : !name_is_empty(&state->draft)                  ? save.text
                  : name_is_empty(seats_name(seats_last_winner())) ? "skip"
                                                                   : "give up win");
}

static void tell_arrow(description_t *description, const char *key, char next)
{
    describe_keys(description, key, phrase("to %", letter(next).text).text);
    description_key(description, *key)->repeats = true;
}

static void tell_keys(description_t *description, const initials_t *state)
{
    for (const char *key = "123789"; *key != '\0'; key++) {
        key_words_t *const words = description_key(description, *key);
        words->press = phrase(screen_initials_plays_on(*key) ? "next game" : "");
        words->refusal = phrase("Press again for the next game.");
    }
    tell_taking_keys(description, state);
    describe_keys(description, "0", "dot");
    description_key(description, '0')->hold = phrase("dash");

    if (state->mode == INITIALS_OFFER) {
        describe_keys(description, LETTER_KEYS "12346789*", "back");
        if (store_scores()->count == 1) {
            describe_refusal(description, "46", "There is no other name.");
        } else if (store_scores()->count > 1) {
            describe_keys(description, "4", "name up");
            describe_keys(description, "6", "name down");
        }
    } else {
        describe_refusal(description, LETTER_KEYS, "Finish first, with #.");
        describe_refusal(description, "*", "There is no letter to delete.");
        if (has_letter_in_hand(state) || !name_is_empty(&state->draft)) {
            describe_keys(description, "*", "delete");
        }
        tell_arrow(description, "4", (char)(state->dial == 'A' ? 'Z' : state->dial - 1));
        tell_arrow(description, "6", (char)(state->dial == 'Z' ? 'A' : state->dial + 1));
    }
    if (store_scores()->count > 0) {
        description_key(description, '*')->hold = phrase("names");
    }
}

void tell_initials(description_t *description, const notice_t *notice)
{
    const initials_t *const state = screen_initials_state();
    const bool was_bad_morse =
        notice->cue == CUE_REFUSAL && state->last_key != '\0' && strchr("05#", state->last_key);

    describe_line(description, TONE_TITLE, phrase("% Your initials?", state_of_play().text));
    if (was_bad_morse) {
        describe_line(description, TONE_WARNING, phrase("That code is no letter."));
    } else {
        describe_line(description, TONE_NEWS, phrase("Tap a box to type."));
    }
    tell_safety(description, state);
    tell_scoreboard(description);
    tell_letters(description, state);
    tell_keys(description, state);
}
