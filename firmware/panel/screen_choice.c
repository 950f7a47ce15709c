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

/* A guest game comes after the choices of `players`. It is no setting, so nothing is stored. */
static bool offers_guest(void)
{
    return screen_guest_is_built() && shown == SETTING_PLAYERS;
}

static void press(char key)
{
    if (key_is_back(key)) {
        screen_back();
    } else if (offers_guest() && key - '1' == settings_choices(shown)) {
        screen_guest_open();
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
    const uint8_t choices = settings_choices(shown) + offers_guest();
    canvas_paint(cells_only(choices) - 1, INK_AMBER, BRIGHTNESS_THIRD);
    canvas_paint(cells_only(store_setting(shown)), INK_AMBER, BRIGHTNESS_FULL);
}

const FLASH screen_t screen_choice = {
    .trace = TABLE_TEXT("screen choice"),
    .press = press,
    .draw = draw,
    .tick = screen_leave_if_idle,
};
