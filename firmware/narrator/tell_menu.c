/* The words for the menu, and for the screens that it leads to. */
#include "app/store.h"
#include "hal/leds.h"
#include "narrator/scenes.h"
#include "panel/screen.h"

/* Names a light and its key, and adds them to the list that a screen reader hears. */
static void add_item(description_t *description, phrase_t *list, uint8_t cell, const char *label)
{
    const phrase_t key = phrase_of_number(cell + 1U);
    description->scene = SCENE_LIST;
    description->labels[cell] = phrase("%", label);
    describe_keys(description, key.text, label);
    *list = phrase("%%: %. ", list->text, key.text, label);
}

void tell_menu(description_t *description, const notice_t *notice)
{
    (void)notice;
    static const char *const items[CELL_COUNT] = {
        "new game", "players", "level", "rules", "first", "scores", "sound", "marks", "demo",
    };
    phrase_t list = {0};
    for (uint8_t cell = 0; cell < CELL_COUNT; cell++) {
        add_item(description, &list, cell, items[cell]);
    }
    describe_line(description, TONE_TITLE, phrase("Menu"));
    describe_line(description, TONE_NEWS, phrase("Tap a light, or press its key."));
    describe_line(description, TONE_UNSEEN, list);
    describe_keys(description, "*#", "back");
    describe_keys(description, "0", "self-test");
    describe_refusal(description, LETTER_KEYS, "Pick with 1 to 9, or go back with *.");
}

static phrase_t question_about(setting_t setting)
{
    static const char *const questions[SETTING_COUNT] = {
        [SETTING_PLAYERS] = "Players: who plays?", [SETTING_LEVEL] = "Level: how hard?",
        [SETTING_RULES] = "Rules: which game?",    [SETTING_FIRST] = "First: who begins?",
        [SETTING_SOUND] = "Sound: on or off?",     [SETTING_MARKS] = "Marks: should O blink?",
    };
    return phrase("%", questions[setting] != NULL ? questions[setting] : name_of_setting(setting));
}

static void warn_of_new_start(description_t *description, setting_t setting)
{
    if (game_is_under_way() || !tally_is_empty()) {
        describe_line(description, TONE_WARNING,
                      phrase("Picking %%%.", game_is_under_way() ? "ends this game" : "",
                             game_is_under_way() && !tally_is_empty() ? " and " : "",
                             tally_is_empty() ? "" : "clears the tally"));
    }
    if (setting == SETTING_PLAYERS && nameless_wins(PLAYER_1) + nameless_wins(PLAYER_2) > 0) {
        describe_line(description, TONE_WARNING, phrase("Wins with no name will be lost."));
    }
}

void tell_choice(description_t *description, const notice_t *notice)
{
    (void)notice;
    const setting_t setting = screen_choice_setting();
    const uint8_t count = settings_choices(setting);
    describe_refusal(
        description, ALL_KEYS,
        phrase("Pick with 1 to %, or go back with *.", phrase_of_number(count).text).text);
    describe_keys(description, "*#", "back");
    phrase_t list = {0};
    for (uint8_t choice = 0; choice < count; choice++) {
        add_item(description, &list, choice, name_of_choice(setting, choice).text);
    }
    if (setting == SETTING_MARKS && !hal_leds_have_colour()) {
        describe_refusal(description, phrase_of_number(MARKS_COLOUR + 1).text,
                         "Plain LEDs have no colour.");
    }
    description->marked = store_setting(setting);

    describe_line(description, TONE_TITLE, question_about(setting));
    describe_line(description, TONE_NEWS,
                  phrase("Now: %.", description->labels[description->marked].text));
    describe_line(description, TONE_UNSEEN, list);
    if (setting_starts_a_game(setting)) {
        warn_of_new_start(description, setting);
    }
}

/* Several to a line, since a phrase cannot hold them all. */
static void read_out(description_t *description, const scores_t *scores)
{
    enum { ROWS_PER_LINE = 6 };
    phrase_t rows = {0};
    for (uint8_t rank = 1; rank <= scores->count; rank++) {
        const score_t *const score = &scores->entries[rank - 1];
        rows = phrase("%%: %, %. ", rows.text, phrase_of_number(rank).text, score->name.letters,
                      phrase_of_count(score->points, "point").text);
        if (rank % ROWS_PER_LINE == 0 || rank == scores->count) {
            describe_line(description, TONE_UNSEEN, rows);
            rows = phrase("");
        }
    }
}

void tell_scores(description_t *description, const notice_t *notice)
{
    (void)notice;
    const uint8_t count = store_scores()->count;
    describe_line(description, TONE_TITLE, phrase("Highscores"));
    describe_line(description, TONE_NEWS,
                  phrase(count == 0 ? "None yet. Win a game, and sign it!"
                                    : "The lights spell the marked row."));
    if (count > 0) {
        description->scene = SCENE_SCORES;
        description->scores = store_scores();
        description->marked = screen_scores_place();
        read_out(description, store_scores());
    }
    describe_keys(description, CELL_KEYS, "game");
    describe_keys(description, "*#", "back");
    describe_refusal(description, LETTER_KEYS "0", "Go back with *.");
    if (count > 1) {
        describe_keys(description, "4", "row up");
        describe_keys(description, "6", "row down");
    } else {
        describe_refusal(description, "46", "There is no other row.");
    }
}

void tell_selftest(description_t *description, const notice_t *notice)
{
    (void)notice;
    describe_line(description, TONE_TITLE, phrase("Self-test"));
    describe_line(description, TONE_NOTE,
                  phrase("It checks a real toy's wires. To leave, press one key three times."));
    describe_keys(description, ALL_KEYS, "test");
}
