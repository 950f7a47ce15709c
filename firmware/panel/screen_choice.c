/* One setting's values, a cell for each, with the current one brightest. */
#include "app/game.h"
#include "app/store.h"
#include "panel/cues.h"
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

static void press(char key)
{
    if (key_is_back(key)) {
        screen_back();
    } else if (key_is_cell(key) &&
               game_set(shown, (uint8_t)(key - '1'), FROM_KEYPAD) == SETTINGS_OK) {
        cues_play_on(CUE_ACCEPT, cells_only((uint8_t)(key - '1')));
        screen_open(&screen_game);
    } else {
        cues_play(CUE_REFUSAL);
    }
}

static void draw(void)
{
    canvas_paint(cells_only(settings_choices(shown)) - 1, INK_AMBER, BRIGHTNESS_THIRD);
    canvas_paint(cells_only(store_setting(shown)), INK_AMBER, BRIGHTNESS_FULL);
}

const FLASH screen_t screen_choice = {
    .trace = TABLE_TEXT("screen choice"),
    .press = press,
    .draw = draw,
    .tick = screen_leave_if_idle,
};
