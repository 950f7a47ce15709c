/* The settings' defaults and limits. */
#include "core/settings.h"

#include "core/ai.h"
#include "core/rules.h"
#include "flash.h"

/* Each choice adds 1, which makes SETTING_LEVEL_CHOICES and its like. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define PLUS_ONE(word)                             +1
#define AS_COUNT(setting, name, initial, choices)  setting##_CHOICES = 0 choices,
#define AS_LIMITS(setting, name, initial, choices) {initial, setting##_CHOICES},
#define AS_CHECK(setting, name, initial, choices)                                                  \
    _Static_assert(setting##_CHOICES == 0 || (int)(initial) < (int)setting##_CHOICES,              \
                   "the default of " name " is not one of its choices");
/* NOLINTEND(bugprone-macro-parentheses) */

enum { FOR_EACH_SETTING(AS_COUNT, PLUS_ONE) };

FOR_EACH_SETTING(AS_CHECK, PLUS_ONE)
_Static_assert((int)SETTING_LEVEL_CHOICES == (int)LEVEL_COUNT,
               "every level needs a CHOICE in core/settings.h");
_Static_assert((int)SETTING_RULES_CHOICES == (int)RULES_COUNT,
               "every rule set needs a CHOICE in core/settings.h");

static const FLASH struct {
    uint8_t initial;
    uint8_t choices;
} limits[] = {FOR_EACH_SETTING(AS_LIMITS, PLUS_ONE)};

void settings_reset(settings_t *settings)
{
    for (setting_t setting = 0; setting < SETTING_COUNT; setting++) {
        settings->values[setting] = limits[setting].initial;
    }
}

uint8_t settings_choices(setting_t setting)
{
    return limits[setting].choices;
}

settings_status_t settings_check(const settings_t *settings, setting_t setting, uint8_t value)
{
    if (settings_choices(setting) != 0) {
        return value < settings_choices(setting) ? SETTINGS_OK : SETTINGS_BAD_VALUE;
    }
    if (value <= ' ' || value > '~' || (value >= 'a' && value <= 'z')) {
        return SETTINGS_BAD_VALUE;
    }
    if (value == '|' || value == '-') {
        return SETTINGS_GRID_ICON;
    }
    const setting_t other = setting == SETTING_ICON_1 ? SETTING_ICON_2 : SETTING_ICON_1;
    return value == settings->values[other] ? SETTINGS_SAME_ICON : SETTINGS_OK;
}

void settings_repair(settings_t *settings)
{
    /* Twice, because an icon's default may be the other icon, which then takes its own. */
    for (uint8_t round = 0; round < 2; round++) {
        for (setting_t setting = 0; setting < SETTING_COUNT; setting++) {
            uint8_t *const value = &settings->values[setting];
            if (settings_check(settings, setting, *value) != SETTINGS_OK) {
                *value = limits[setting].initial;
            }
        }
    }
}
