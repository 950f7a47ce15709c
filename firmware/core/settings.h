/* The settings and the values that each can take. */
#ifndef CORE_SETTINGS_H
#define CORE_SETTINGS_H

#include <stdbool.h>
#include <stdint.h>

#include "flash.h"

/* Every fact about a setting is in its row: its setting_t, its name on the console, its default,
 * and its choices, which count from 0. One with no choices is an ASCII character. The enum below,
 * the limits, the console's words and the stored record are all made from this list.
 *
 * Rows and choices are stored in EEPROM by number, so a new one goes last. */
/* clang-format off */
#define FOR_EACH_SETTING(ROW, CHOICE)                                                              \
    ROW(SETTING_PLAYERS, "players", PLAYERS_ONE, CHOICE("1") CHOICE("2") CHOICE("puzzle"))         \
    ROW(SETTING_LEVEL, "level", LEVEL_MEDIUM,                                                      \
        CHOICE("easy") CHOICE("medium") CHOICE("hard") CHOICE("perfect"))                          \
    ROW(SETTING_RULES, "rules", RULES_CLASSIC, CHOICE("classic") CHOICE("misere") CHOICE("three")) \
    ROW(SETTING_FIRST, "first", FIRST_ALTERNATE, CHOICE("alternate") CHOICE("1") CHOICE("2"))      \
    ROW(SETTING_SOUND, "sound", SOUND_ON, CHOICE("on") CHOICE("off"))                              \
    ROW(SETTING_MARKS, "marks", MARKS_COLOUR, CHOICE("colour") CHOICE("blink"))                    \
    ROW(SETTING_ICON_1, "icon1", 'X', )                                                            \
    ROW(SETTING_ICON_2, "icon2", 'O', )                                                            \
    ROW(SETTING_ORIGIN, "origin", 0, CHOICE("0") CHOICE("1"))                                      \
    ROW(SETTING_TRACE, "trace", TRACE_OFF, CHOICE("off") CHOICE("on")) /* not stored */            \
    /* A new setting goes here. */

#define SETTING_AS_ENUM(setting, name, initial, choices) setting,
typedef enum ONE_BYTE { FOR_EACH_SETTING(SETTING_AS_ENUM, ) SETTING_COUNT } setting_t;
/* clang-format on */

enum { PLAYERS_ONE, PLAYERS_TWO, PLAYERS_PUZZLE };
enum { FIRST_ALTERNATE, FIRST_PLAYER_1, FIRST_PLAYER_2 };
enum { SOUND_ON, SOUND_OFF };
enum { MARKS_COLOUR, MARKS_BLINK };
enum { TRACE_OFF, TRACE_ON };

typedef struct {
    uint8_t values[SETTING_COUNT];
} settings_t;

typedef enum ONE_BYTE {
    SETTINGS_OK,
    SETTINGS_BAD_VALUE,
    SETTINGS_GRID_ICON,
    SETTINGS_SAME_ICON,
    SETTINGS_NO_COLOUR, /* `marks colour` on a board with plain LEDs */
} settings_status_t;

static inline bool setting_starts_a_game(setting_t setting)
{
    return setting <= SETTING_FIRST;
}

void settings_reset(settings_t *settings);

/* How many values a setting has, numbered from 0; or 0 for an icon. */
uint8_t settings_choices(setting_t setting);

/* Whether `value` would be allowed beside the other settings. */
settings_status_t settings_check(const settings_t *settings, setting_t setting, uint8_t value);

/* Gives each setting whose value is not allowed its default. */
void settings_repair(settings_t *settings);

#endif
