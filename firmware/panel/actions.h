/* What a key means. A screen says what a key would do now, and its `press` acts on that answer. The
 * narrator asks the same question, and only finds the words. Asking changes nothing. */
#ifndef PANEL_ACTIONS_H
#define PANEL_ACTIONS_H

#include "flash.h"

typedef enum ONE_BYTE {
    /* These mean the same on any screen, and actions_do() does them. */
    ACTION_REFUSE,
    ACTION_BACK,
    ACTION_SHOW_GAME,
    ACTION_NEW_GAME,
    ACTION_TALLY,
    ACTION_MENU,
    ACTION_SCORES,
    ACTION_DEMO,
    ACTION_SELFTEST,

    /* These are for the screen to do. */
    ACTION_MOVE,
    ACTION_UNDO,
    ACTION_HINT, /* if the key is held */
    ACTION_PICK,
    ACTION_GUEST,
    ACTION_STEP, /* through the table, forwards with key 6 */
    ACTION_TURN, /* the dial, likewise */
    ACTION_MORSE,
    ACTION_TAKE,
    ACTION_DELETE,
    ACTION_FINISH,
    ACTION_SPELL, /* afresh */

    ACTION_CHOOSE, /* plus a setting_t: opens its choices. This too is for actions_do() */
} action_t;

action_t screen_game_action(char key);
action_t screen_menu_action(char key);
action_t screen_choice_action(char key);
action_t screen_scores_action(char key);
action_t screen_initials_action(char key);

void actions_do(action_t action);

#endif
