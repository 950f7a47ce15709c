/* The names of the settings and their choices, so that a new one needs no words here. */
#include "narrator/scenes.h"

#include <stddef.h>

#include "core/settings.h"

#define AS_ROW(setting, name, initial, choices) [setting] = {name, choices NULL},
#define AS_WORD(word)                           word,

/* The setting's own name, and then its choices'. */
static const char *const words[SETTING_COUNT][CELL_COUNT + 2] = {FOR_EACH_SETTING(AS_ROW, AS_WORD)};

const char *name_of_setting(setting_t setting)
{
    return words[setting][0];
}

/* Under a light, the console's bare numbers would be taken for keys. */
phrase_t name_of_choice(setting_t setting, uint8_t choice)
{
    if (setting == SETTING_PLAYERS && choice != PLAYERS_PUZZLE) {
        return phrase_of_count(choice - PLAYERS_ONE + 1U, "player");
    }
    if (setting == SETTING_FIRST && choice != FIRST_ALTERNATE) {
        return phrase(mark_of((player_t)(choice - FIRST_PLAYER_1)));
    }
    return phrase("%", words[setting][choice + 1]);
}
