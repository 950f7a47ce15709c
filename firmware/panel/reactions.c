/* How the panel answers the app's events. */
#include "panel/reactions.h"

#include "app/activity.h"
#include "app/events.h"
#include "app/game.h"
#include "app/seats.h"
#include "app/store.h"
#include "panel/cues.h"
#include "panel/screen.h"
#include "panel/screen_initials.h"
#include "services/power.h"

enum { KEYS_IGNORED_MS = 1000 };

static stopwatch_t since_game_over;
static screen_ref_t followed = &screen_game;
static cells_t marks_before; /* to see what an undo took away */

void reactions_show_mode(void)
{
    name_t mode = {0};
    char *glyph = mode.letters;
    if (store_setting(SETTING_PLAYERS) != PLAYERS_ONE) {
        *glyph++ = store_setting(SETTING_PLAYERS) == PLAYERS_TWO ? '2' : 'P';
    }
    if (store_setting(SETTING_RULES) != RULES_CLASSIC) {
        *glyph = store_setting(SETTING_RULES) == RULES_MISERE ? 'M' : '3';
    }
    cues_play(name_is_empty(&mode) ? CUE_SWEEP : CUE_MODE);
    cues_then_spell(&mode);
}

bool reactions_ignore_keys(void)
{
    return stopwatch_ms(&since_game_over) < KEYS_IGNORED_MS;
}

void reactions_note_game_over(void)
{
    stopwatch_start(&since_game_over);
}

OUT_OF_LINE static void show_move(const board_t *board)
{
    canvas_restart_rhythm();
    cues_play(board->mover == PLAYER_2 ? CUE_MOVE_1 : CUE_MOVE_2);
}

/* The line flashes in its owner's colour, which under `misere` is the loser's. */
static void show_result(const board_t *board, cue_t cue)
{
    const player_t last_mover = rules_opponent(board->mover);
    if (board->outcome == OUTCOME_DRAW) {
        cues_play(CUE_DRAW);
    } else {
        cues_play_in(cue, rules_last_line(board),
                     cue == CUE_ASSISTED_WIN ? INK_AMBER : (ink_t)last_mover);
    }
}

static void show_game_over(const board_t *board, credit_t credit)
{
    reactions_note_game_over();
    show_result(board, credit == CREDIT_NONE       ? CUE_LOSS
                       : credit == CREDIT_ASSISTED ? CUE_ASSISTED_WIN
                                                   : CUE_WIN);
    if (seats_has_claim()) {
        screen_initials_begin(); /* which spells the name itself */
    } else if (credit != CREDIT_NONE) {
        cues_then_spell(seats_name((player_t)board->outcome));
    }
}

static void react(const event_t *event)
{
    const board_t *const board = &event->board;
    switch (event->kind) {
    case EVENT_NEW_GAME:
        since_game_over = (stopwatch_t){0};
        canvas_restart_rhythm();
        if (event->subject == 0) {
            cues_play(CUE_NEW_GAME);
        } else {
            cues_play(CUE_PUZZLE);
            cues_then_spell(&(name_t){{(char)('0' + event->subject)}});
        }
        break;
    case EVENT_MOVE:
        show_move(board);
        break;
    case EVENT_UNDO:
        cues_play_on(CUE_UNDO, marks_before & rules_empty_cells(board));
        break;
    case EVENT_HINT:
        cues_play_on(CUE_HINT, cells_only(event->subject));
        break;
    case EVENT_GAME_OVER:
        show_game_over(board, (credit_t)event->detail);
        break;
    case EVENT_DEMO_MOVE:
        show_move(board);
        if (board->outcome != OUTCOME_OPEN) {
            show_result(board, CUE_WIN);
        }
        return;
    default:
        return;
    }
    /* Whatever happens in the game brings the LEDs back to it. */
    marks_before = board->marks[PLAYER_1] | board->marks[PLAYER_2];
    followed = &screen_game;
    screen_open(followed);
}

/* The screen that shows for exactly as long as something in the app lasts, or else the game's. */
static screen_ref_t screen_of_app(void)
{
    switch (activity_current()) {
    case ACTIVITY_DEMO:
        return &screen_demo;
    case ACTIVITY_SELFTEST:
        return &screen_selftest;
    case ACTIVITY_MORSE: /* drawn over any screen */
    case ACTIVITY_NONE:
        break;
    }
    return seats_has_claim() ? &screen_initials : &screen_game;
}

static void follow_app(void)
{
    const screen_ref_t due = screen_of_app();
    /* Whoever wakes the toy has forgotten where the keys had led. */
    const screen_ref_t showing = screen_current();
    const bool has_moved_on = due != followed;
    followed = due;
    if (due != showing && (has_moved_on || (power_is_dark() && !showing->outlasts_sleep))) {
        if (due == &screen_selftest || due == &screen_demo) {
            cues_cut();
        }
        screen_open(due);
    }
}

void reactions_catch_up(void)
{
    event_t event;
    while (events_next(READER_PANEL, &event)) {
        react(&event);
    }
    follow_app();
}
