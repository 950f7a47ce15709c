/* The menu: nine items, one on each cell. */
#include "panel/actions.h"
#include "panel/cues.h"
#include "panel/screen.h"

static const FLASH uint8_t items[] = {
    [0] = ACTION_SELFTEST,
    [1] = ACTION_NEW_GAME,
    [2] = ACTION_CHOOSE + SETTING_PLAYERS,
    [3] = ACTION_CHOOSE + SETTING_LEVEL,
    [4] = ACTION_CHOOSE + SETTING_RULES,
    [5] = ACTION_CHOOSE + SETTING_FIRST,
    [6] = ACTION_SCORES,
    [7] = ACTION_CHOOSE + SETTING_SOUND,
    [8] = ACTION_CHOOSE + SETTING_MARKS,
    [9] = ACTION_DEMO,
};

action_t screen_menu_action(char key)
{
    return key_is_back(key) ? ACTION_BACK : key <= '9' ? (action_t)items[key - '0'] : ACTION_REFUSE;
}

static void press(char key)
{
    switch (key) { /* A to D are free: the recipes of docs/changing.md each add a case */
    case '*':
    default:
        actions_do(screen_menu_action(key));
        break;
    }
}

static void draw(void)
{
    canvas_paint(ALL_CELLS, INK_AMBER, BRIGHTNESS_FULL);
}

const FLASH screen_t screen_menu = {
    .trace = TABLE_TEXT("screen menu"),
    .press = press,
    .draw = draw,
    .tick = screen_leave_if_idle,
};
