/* The flow of the match: turns, the computer's answers, results and the tally. */
#include "app/game.h"

#include <string.h>

#include "app/activity.h"
#include "app/dice.h"
#include "app/events.h"
#include "app/puzzles.h"
#include "app/seats.h"
#include "app/store.h"
#include "core/ai.h"
#include "hal/noise.h"
#include "io/clock.h"

enum { PAUSE_MS = 400 };

static const FLASH uint8_t points_against[LEVEL_COUNT] = {1, 2, 3, MAX_POINTS_PER_WIN};

typedef enum ONE_BYTE { REQUEST_MOVE, REQUEST_GO, REQUEST_UNDO, REQUEST_HINT } request_t;

static struct {
    match_t match;
    source_t source; /* of the latest request that moved the game on */
    bool was_helped[PLAYER_COUNT];
    stopwatch_t since_move;
} game;

/* What carries over from game to game, until a setting starts afresh. */
static struct {
    uint16_t tally[OUTCOME_OPEN];
    player_t alternate_starter;
} series;

const position_t *game_position(void)
{
    return &game.match.position;
}

const board_t *game_board(void)
{
    return &game.match.position.board;
}

OUT_OF_LINE uint16_t game_tally(outcome_t outcome)
{
    return series.tally[outcome];
}

bool game_was_helped(player_t seat)
{
    return game.was_helped[seat];
}

uint8_t game_puzzle_moves(void)
{
    return game_position()->moves == puzzles_given_moves() ? puzzles_length() : 0;
}

static bool is_over(void)
{
    return game_board()->outcome != OUTCOME_OPEN;
}

OUT_OF_LINE static void announce(event_kind_t kind, uint8_t subject, uint8_t detail)
{
    events_announce(kind, game_board(), subject, detail);
}

static credit_t credit_for(outcome_t outcome)
{
    const player_t winner = (player_t)outcome;
    return outcome == OUTCOME_DRAW || seats_is_computer(winner) ? CREDIT_NONE
           : game.was_helped[winner]                            ? CREDIT_ASSISTED
           : puzzles_length() != 0                              ? CREDIT_PUZZLE
           : name_is_empty(seats_name(winner))                  ? CREDIT_UNNAMED
                                                                : CREDIT_NAMED;
}

static void finish(void)
{
    const outcome_t outcome = game_board()->outcome;
    uint16_t *const tally = &series.tally[outcome];
    if (*tally < UINT16_MAX) {
        ++*tally;
    }
    series.alternate_starter = rules_opponent(series.alternate_starter);
    events_trace(TEXT("game over"), 0);

    const credit_t credit = credit_for(outcome);
    announce(EVENT_GAME_OVER, 0, (uint8_t)credit);
    uint8_t points = 0;
    if (credit == CREDIT_UNNAMED || credit == CREDIT_NAMED) {
        points = seats_is_computer(PLAYER_2) ? points_against[store_setting(SETTING_LEVEL)] : 1;
    }
    if (credit != CREDIT_NONE) {
        seats_add_win((player_t)outcome, points);
    }
    if (game.source == FROM_CONSOLE) {
        seats_settle_claim();
    }
}

static match_status_t play(ai_move_t move)
{
    const match_status_t status = match_play(&game.match, move.cell);
    if (status == MATCH_OK) {
        activity_interrupt(INTERRUPTION_PLAY);
        stopwatch_start(&game.since_move);
        announce(EVENT_MOVE, move.cell, (uint8_t)move.reason);
        if (is_over()) {
            finish();
        }
    }
    return status;
}

static ai_move_t computers_choice(void)
{
    const bool defends_puzzle = puzzles_length() != 0 && game_board()->mover == PLAYER_2;
    return ai_choose(game_position(),
                     defends_puzzle ? LEVEL_PERFECT : (level_t)store_setting(SETTING_LEVEL),
                     dice());
}

void game_finish_thinking(void)
{
    while (puzzles_are_seeking()) {
        puzzles_seek(&game.match);
    }
    if (!is_over() && seats_is_computer(game_board()->mover)) {
        play(computers_choice());
    }
}

void game_poll(void)
{
    if (puzzles_are_seeking()) {
        clock_wake_within(0);
        /* Just after a reset, the dice are not yet random. */
        if (!hal_noise_is_running()) {
            puzzles_seek(&game.match);
        }
    } else if (game.source == FROM_CONSOLE || deadline_has_passed(&game.since_move, PAUSE_MS)) {
        game_finish_thinking();
    }
}

void game_init(void)
{
    const uint8_t first = store_setting(SETTING_FIRST);
    memset(&game, 0, sizeof game);
    stopwatch_start(&game.since_move);
    match_start(&game.match, (rules_t)store_setting(SETTING_RULES),
                first == FIRST_ALTERNATE ? series.alternate_starter
                                         : (player_t)(first - FIRST_PLAYER_1));
    puzzles_begin();
}

void game_new(source_t source)
{
    seats_settle_claim();
    activity_interrupt(INTERRUPTION_PLAY);
    game_init();
    game.source = source;
    events_trace(TEXT("new game"), 0);
    announce(EVENT_NEW_GAME, puzzles_length(), 0);
}

OUT_OF_LINE static void note_help(void)
{
    game.was_helped[game_board()->mover] = true;
}

uint8_t game_moves_to_undo(void)
{
    /* The computer's answer goes too, if it has come. */
    const uint8_t moves = seats_is_computer(rules_opponent(game_board()->mover)) ? 2 : 1;
    return game_position()->moves >= puzzles_given_moves() + moves ? moves : 0;
}

static match_status_t undo(void)
{
    const uint8_t moves = game_moves_to_undo();
    if (moves == 0) {
        return MATCH_NOTHING_TO_UNDO;
    }
    match_undo(&game.match, moves);
    note_help(); /* the mover is now whoever made the move */
    activity_interrupt(INTERRUPTION_PLAY);
    announce(EVENT_UNDO, 0, 0);
    return MATCH_OK;
}

/* Every request about the board comes through here, so none is ever for the computer's side. A move
 * takes `cell`, and a hint gives it. */
static match_status_t request(request_t kind, uint8_t *cell)
{
    game_finish_thinking();
    if (is_over()) {
        return MATCH_IS_OVER;
    }
    if (kind == REQUEST_UNDO) {
        return undo();
    }
    if (kind != REQUEST_MOVE) {
        note_help();
    }
    if (kind == REQUEST_HINT) {
        *cell = cells_pick(ai_options(game_position(), LEVEL_PERFECT).cells, 0);
        announce(EVENT_HINT, *cell, 0);
        return MATCH_OK;
    }
    const match_status_t status =
        play(kind == REQUEST_GO ? computers_choice() : (ai_move_t){*cell, REASON_NONE});
    game_poll(); /* which answers the console at once */
    return status;
}

OUT_OF_LINE match_status_t game_move(uint8_t cell, source_t source)
{
    game.source = source;
    return request(REQUEST_MOVE, &cell);
}

match_status_t game_go(void)
{
    game.source = FROM_CONSOLE;
    return request(REQUEST_GO, NULL);
}

OUT_OF_LINE match_status_t game_undo(void)
{
    return request(REQUEST_UNDO, NULL);
}

OUT_OF_LINE match_status_t game_hint(uint8_t *best_cell)
{
    return request(REQUEST_HINT, best_cell);
}

OUT_OF_LINE static void start_series(bool with_new_people, source_t source)
{
    if (with_new_people) {
        seats_clear();
    }
    memset(&series, 0, sizeof series);
    game_new(source);
}

OUT_OF_LINE settings_status_t game_set(setting_t setting, uint8_t value, source_t source)
{
    const settings_status_t status = store_set(setting, value);
    if (status == SETTINGS_OK) {
        if (source == FROM_KEYPAD) {
            announce(EVENT_SETTING, (uint8_t)setting, 0);
        }
        if (setting_starts_a_game(setting)) {
            start_series(setting == SETTING_PLAYERS, source);
        }
    }
    return status;
}

void game_set_defaults(source_t source)
{
    store_set_defaults();
    start_series(true, source);
}
