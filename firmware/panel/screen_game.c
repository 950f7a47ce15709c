/* The board, during a game and after it. */
#include "app/game.h"
#include "panel/actions.h"
#include "panel/cues.h"
#include "panel/screen.h"

enum {
    HINT_HOLD_MS = 500,
    TALLY_MS = 1500,    /* for each player */
    TALLY_GAP_MS = 250, /* dark, so that two equal counts show as two */
};

static bool hint_is_armed;
static bool shows_tally;

static void enter(void)
{
    shows_tally = false;
}

void screen_game_open_tally(void)
{
    screen_open(&screen_game);
    shows_tally = true;
}

action_t screen_game_action(char key)
{
    const bool is_over = game_board()->outcome != OUTCOME_OPEN;
    if (key_is_cell(key)) {
        return is_over ? ACTION_NEW_GAME : ACTION_MOVE;
    }
    switch (key) {
    case '0':
        return is_over ? ACTION_TALLY : ACTION_HINT;
    case '*':
        return is_over || game_moves_to_undo() == 0 ? ACTION_REFUSE : ACTION_UNDO;
    case '#':
        return ACTION_MENU;
    case 'D':
        return ACTION_SCORES;
    default:
        return (action_t)(ACTION_CHOOSE + SETTING_PLAYERS + key - 'A');
    }
}

static void press(char key)
{
    const action_t action = screen_game_action(key);
    const uint8_t cell = (uint8_t)(key - '1');
    hint_is_armed = action == ACTION_HINT;
    shows_tally = false;
    if (action == ACTION_MOVE) {
        if (game_move(cell, FROM_KEYPAD) == MATCH_CELL_TAKEN) {
            cues_play_on(CUE_TAKEN, cells_only(cell));
        }
    } else if (action == ACTION_UNDO) {
        game_undo();
    } else if (action == ACTION_HINT) {
        cues_play(CUE_TAP);
    } else {
        actions_do(action);
    }
}

static void hold(char key, age_t held_ms)
{
    if (key == '0' && hint_is_armed && held_ms >= HINT_HOLD_MS) {
        hint_is_armed = false;
        uint8_t best_cell = NO_CELL;
        game_hint(&best_cell);
    }
}

/* A light for each win. The rest glow faintly, so that no wins is something to see too. */
static void draw_tally(player_t player)
{
    const uint16_t wins = game_tally((outcome_t)player);
    canvas_paint(ALL_CELLS, (ink_t)player, BRIGHTNESS_FAINT);
    canvas_marks(wins < CELL_COUNT ? cells_only((uint8_t)wins) - 1 : ALL_CELLS, player,
                 BRIGHTNESS_FULL);
}

player_t screen_game_tally(void)
{
    const age_t age = screen_age();
    return !shows_tally || age >= 2 * TALLY_MS ? PLAYER_COUNT
           : age < TALLY_MS                    ? PLAYER_1
                                               : PLAYER_2;
}

static void draw(void)
{
    const player_t player = screen_game_tally();
    if (player == PLAYER_COUNT) {
        canvas_board(game_board());
        canvas_pulse(game_board(), game_puzzle_moves());
    } else if (screen_age() % TALLY_MS < TALLY_MS - TALLY_GAP_MS) {
        draw_tally(player);
    }
}

const FLASH screen_t screen_game = {
    .trace = TABLE_TEXT("screen game"),
    .enter = enter,
    .press = press,
    .hold = hold,
    .draw = draw,
};
