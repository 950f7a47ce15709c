/* One setting's values, a cell for each, with the current one brightest. */
#include "app/game.h"
#include "app/store.h"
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
uint8_t screen_choice_guests(void)
{
    return shown == SETTING_PLAYERS ? guest_count : 0;
}

static void press(char key)
{
    const uint8_t choice = (uint8_t)(key - '1');
    const uint8_t guest = choice - settings_choices(SETTING_PLAYERS);
    if (key_is_back(key)) {
        screen_back();
    } else if (shown == SETTING_PLAYERS && guest < guest_count) {
        guest_open(guest);
    } else if (key_is_cell(key) && game_set(shown, choice, FROM_KEYPAD) == SETTINGS_OK) {
        cues_play_on(CUE_ACCEPT, cells_only(choice));
        screen_open(&screen_game);
    } else {
        cues_play(CUE_REFUSAL);
    }
}

static void draw(void)
{
    const uint8_t choices = settings_choices(shown) + screen_choice_guests();
    canvas_paint((cells_only(choices) - 1) & ALL_CELLS, INK_AMBER, BRIGHTNESS_THIRD);
    canvas_paint(cells_only(store_setting(shown)), INK_AMBER, BRIGHTNESS_FULL);
}

const FLASH screen_t screen_choice = {
    .trace = TABLE_TEXT("screen choice"),
    .press = press,
    .draw = draw,
    .tick = screen_leave_if_idle,
};
