/* What each small print promises. The functions that judge it compare `before` with `after`. */
#include <strings.h>

#include "app/game.h"
#include "app/puzzles.h"
#include "app/seats.h"
#include "app/store.h"
#include "panel/cues.h"
#include "tests/narrator/walk.h"

static bool changed_nothing(void)
{
    return after.screen == before.screen && after.position.moves == before.position.moves &&
           memcmp(&after.settings, &before.settings, sizeof after.settings) == 0 &&
           after.words.marked == before.words.marked &&
           same(after.words.taken.letters, before.words.taken.letters) &&
           same(after.words.in_hand.text, before.words.in_hand.text);
}

static bool played(void)
{
    const player_t player = same(before.promise.press.text, "play X") ? PLAYER_1 : PLAYER_2;
    return after.position.moves == before.position.moves + 1 &&
           (after.position.board.marks[player] & cells_only((uint8_t)(before.key - '1')));
}

static bool undid(void)
{
    return after.position.moves < before.position.moves && says("Taken back");
}

static bool began_game(void)
{
    return after.screen == &screen_game && says("turn") &&
           after.position.moves == puzzles_given_moves();
}

static bool showed_game(void)
{
    return after.screen == &screen_game && after.position.moves == before.position.moves;
}

static bool went_back(void)
{
    return showed_game() || (before.screen != &screen_menu && after.screen == &screen_menu) ||
           (before.screen == &screen_initials && after.screen == before.screen &&
            same(after.words.taken.letters, seats_name(seats_last_winner())->letters));
}

static bool opened_it(void)
{
    const char *const print = before.promise.press.text;
    const char *const title = same(print, "scores")  ? "highscores"
                              : same(print, "demo")  ? "the toy plays itself"
                              : same(print, "tally") ? "who is ahead"
                                                     : print;
    return strncasecmp(after.caption, title, strlen(title)) == 0;
}

static bool stepped(void)
{
    const unsigned count = before.scores.count;
    const unsigned forwards = same(before.promise.press.text, "row down") ? 1 : count - 1;
    return after.words.marked == (before.words.marked + forwards) % count;
}

static bool woke(void)
{
    return !host_chip.leds_are_parked && after.position.moves == before.position.moves;
}

static bool stopped_demo(void)
{
    return after.screen != &screen_demo && after.position.moves == before.position.moves;
}

static bool tested(void)
{
    return after.position.moves == before.position.moves;
}

/* What follows the first word of the small print. */
static const char *object(void)
{
    return strchr(before.promise.press.text, ' ') + 1;
}

static bool turned_dial(void)
{
    return same(after.words.in_hand.text, object());
}

static bool has_signed_as(const char *name)
{
    return after.screen == &screen_game && same(seats_name(seats_last_winner())->letters, name) &&
           seats_waiting_wins(seats_last_winner()) == 0;
}

static bool signed_win(void)
{
    return has_signed_as(object());
}

static bool took_letter(void)
{
    const char *const name = after.words.taken.letters;
    return after.screen == &screen_initials && name[strlen(name) - 1] == object()[0];
}

/* A letter that was taken, or the one in hand. That may uncover a full name again. */
static bool deleted(void)
{
    const size_t had = strlen(before.words.taken.letters);
    const size_t has = strlen(after.words.taken.letters);
    return after.screen == &screen_initials && !after.has_letter_in_hand &&
           (before.has_letter_in_hand ? has == had || has == NAME_LETTERS : has + 1 == had);
}

static bool offered_another(void)
{
    const unsigned count = before.scores.count;
    const unsigned place =
        (before.offered_place + (same(object(), "down") ? 1 : count - 1)) % count;
    return after.screen == &screen_initials &&
           same(after.words.taken.letters, before.scores.entries[place].name.letters);
}

static bool keyed_dot(void)
{
    return strstr(after.words.in_hand.text, "·") != NULL;
}

static bool skipped(void)
{
    return after.screen == &screen_game && says("not saved");
}

static bool gave_up(void)
{
    return after.screen == &screen_game && seats_waiting_wins(seats_last_winner()) == 0 &&
           memcmp(after.scores.entries, before.scores.entries, sizeof after.scores.entries) == 0;
}

static struct {
    const char *print; /* or its start */
    bool (*is_kept)(void);
    unsigned times;
} promises[] = {
    {"play ", played, 0},
    {"undo", undid, 0},
    {"next game", began_game, 0},
    {"new game", began_game, 0},
    {"game", showed_game, 0},
    {"back", went_back, 0},
    {"menu", opened_it, 0},
    {"players", opened_it, 0},
    {"level", opened_it, 0},
    {"rules", opened_it, 0},
    {"first", opened_it, 0},
    {"scores", opened_it, 0},
    {"sound", opened_it, 0},
    {"marks", opened_it, 0},
    {"demo", opened_it, 0},
    {"tally", opened_it, 0},
    {"self-test", opened_it, 0},
    {"row ", stepped, 0},
    {"wake", woke, 0},
    {"stop", stopped_demo, 0},
    {"test", tested, 0},
    {"to ", turned_dial, 0},
    {"take ", took_letter, 0},
    {"save ", signed_win, 0},
    {"delete", deleted, 0},
    {"name ", offered_another, 0},
    {"dot", keyed_dot, 0},
    {"skip", skipped, 0},
    {"give up", gave_up, 0},
    {"drop it", deleted, 0},
};

static bool is_at_stake(const moment_t *moment, const char *thing)
{
    bool is_listed = false;
    for (uint8_t i = 0; i < moment->words.loss_count; i++) {
        is_listed |= strstr(moment->words.losses[i].text, thing) != NULL;
    }
    return is_listed;
}

static void check_choice(void)
{
    const uint8_t choice = (uint8_t)(before.key - '1');
    EXPECT(same(before.promise.press.text, before.words.labels[choice].text));
    EXPECT(after.screen == &screen_game && store_setting(screen_choice_setting()) == choice);
    const bool has_lost_tally =
        is_at_stake(&before, "The tally") && !is_at_stake(&after, "The tally");
    EXPECT(has_lost_tally == (strstr(before.caption, "clears the tally") != NULL));
    const bool has_lost_game = is_at_stake(&before, "The game") && !is_at_stake(&after, "The game");
    EXPECT(has_lost_game == (strstr(before.caption, "ends this game") != NULL));
    const bool has_lost_wins = is_at_stake(&before, "no name") && !is_at_stake(&after, "no name");
    EXPECT(has_lost_wins == (strstr(before.caption, "no name will be lost") != NULL));
}

void check_press(void)
{
    const char *const print = before.promise.press.text;
    if (print[0] == '\0') {
        EXPECT(changed_nothing());
        EXPECT(says(before.promise.refusal.text));
        return;
    }
    if (before.screen == &screen_choice && key_is_cell(before.key) && !same(print, "wake")) {
        check_choice();
        return;
    }
    for (size_t i = 0; i < LENGTH(promises); i++) {
        if (starts(print, promises[i].print)) {
            promises[i].times++;
            EXPECT(promises[i].is_kept());
            return;
        }
    }
    fail_msg("nothing checks the small print \"%s\"", print);
}

void check_hold(void)
{
    const char *const print = before.promise.hold.text;
    if (same(print, "hint")) {
        const char *const hint = strstr(after.caption, "Hint: play ");
        EXPECT(hint != NULL && cues_are_showing());
        EXPECT(hint != NULL && (lit_as(ANY_LOOK) & rules_empty_cells(game_board()) &
                                (cells_t)~cells_only((uint8_t)(hint[11] - '1'))) == 0);
    } else if (same(print, "dash")) {
        EXPECT(strstr(after.words.in_hand.text, "–") != NULL);
    } else {
        EXPECT(same(print, "names"));
        EXPECT(same(after.words.taken.letters, after.scores.entries[0].name.letters));
    }
}

void check_every_promise_was_met(void)
{
    for (size_t i = 0; i < LENGTH(promises); i++) {
        if (promises[i].times == 0) {
            fail_msg("the walk never met \"%s\"", promises[i].print);
        }
    }
}
