/* One setting's values, a cell for each, with the current one brightest. */
#include "app/game.h"
#include "app/store.h"
#include "panel/actions.h"
#include "panel/cues.h"
#include "panel/guests.h"
#include "panel/screen.h"

static setting_t shown;

void screen_choice_open(setting_t setting)
{
    shown = setting;
    screen_open(&screen_choice);
}

setting_t screen_choice_setting(void)
{
    return shown;
}

/* The guests come after the choices of `players`. They are no setting, so nothing is stored. */
uint8_t screen_choice_count(void)
{
    return (uint8_t)(settings_choices(shown) + (shown == SETTING_PLAYERS ? guest_count : 0));
}

action_t screen_choice_action(char key)
{
    const uint8_t choice = (uint8_t)(key - '1');
    return key_is_back(key)                    ? ACTION_BACK
           : choice >= screen_choice_count()   ? ACTION_REFUSE
           : choice >= settings_choices(shown) ? ACTION_GUEST
           : store_forbids(shown, choice)      ? ACTION_REFUSE
                                               : ACTION_PICK;
}

static void press(char key)
{
    const action_t action = screen_choice_action(key);
    const uint8_t choice = (uint8_t)(key - '1');
    if (guest_count > 0 && action == ACTION_GUEST) { /* so that an empty table costs nothing */
        guest_open(choice - settings_choices(shown));
    } else if (action == ACTION_PICK) {
        game_set(shown, choice, FROM_KEYPAD);
        cues_play_on(CUE_ACCEPT, cells_only(choice));
        screen_open(&screen_game);
    } else {
        actions_do(action);
    }
}

static void draw(void)
{
    canvas_paint((cells_only(screen_choice_count()) - 1) & ALL_CELLS, INK_AMBER, BRIGHTNESS_THIRD);
    canvas_paint(cells_only(store_setting(shown)), INK_AMBER, BRIGHTNESS_FULL);
}

const FLASH screen_t screen_choice = {
    .trace = TABLE_TEXT("screen choice"),
    .press = press,
    .draw = draw,
    .tick = screen_leave_if_idle,
};
