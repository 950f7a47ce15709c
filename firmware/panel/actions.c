/* The actions that the screens share. */
#include "panel/actions.h"

#include "app/activity.h"
#include "app/game.h"
#include "app/seats.h"
#include "panel/cues.h"
#include "panel/screen.h"

void actions_do(action_t action)
{
    if (action >= ACTION_CHOOSE) {
        screen_choice_open((setting_t)(action - ACTION_CHOOSE));
    } else if (action == ACTION_BACK) {
        screen_back();
    } else if (action == ACTION_SHOW_GAME) {
        screen_open(&screen_game);
    } else if (action == ACTION_NEW_GAME) {
        game_new(FROM_KEYPAD);
    } else if (action == ACTION_TALLY) {
        seats_settle_claim();
        screen_game_open_tally();
    } else if (action == ACTION_MENU) {
        screen_open(&screen_menu);
    } else if (action == ACTION_SCORES) {
        screen_open(&screen_scores);
    } else if (action == ACTION_DEMO) {
        activity_begin_demo();
    } else if (action != ACTION_SELFTEST || !activity_begin_selftest()) {
        cues_play(CUE_REFUSAL);
    }
}
