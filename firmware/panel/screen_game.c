/* The board, during a game and after it. */
#include "app/game.h"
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

static void move(uint8_t cell)
{
    const match_status_t status = game_move(cell, FROM_KEYPAD);
    if (status == MATCH_IS_OVER) {
        game_new(FROM_KEYPAD);
    } else if (status == MATCH_CELL_TAKEN) {
        cues_play_on(CUE_TAKEN, cells_only(cell));
    }
}

static void press(char key)
{
    hint_is_armed = key == '0';
    shows_tally = hint_is_armed && game_board()->outcome != OUTCOME_OPEN;
    if (key_is_cell(key)) {
        move((uint8_t)(key - '1'));
    } else if (key == '*') {
        if (game_undo() != MATCH_OK) {
            cues_play(CUE_REFUSAL);
        }
    } else if (key == '#') {
        screen_open(&screen_menu);
    } else if (key >= 'A' && key <= 'C') {
        screen_choice_open((setting_t)(SETTING_PLAYERS + key - 'A'));
    } else if (key == 'D') {
        screen_open(&screen_scores);
    } else if (shows_tally) {
        screen_restart_age();
    } else {
        cues_play(CUE_TAP);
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
