/* The `set` command. */
#include "app/game.h"
#include "app/store.h"
#include "console/commands.h"
#include "console/printing.h"
#include "console/reply.h"
#include "console/words.h"
#include "io/serial.h"

static bool print_next_setting(uint8_t index)
{
    print_setting((setting_t)index);
    return index + 1 < SETTING_COUNT;
}

/* Ends the refusal of an unknown setting. */
static bool print_next_name(uint8_t index)
{
    say_char(' ');
    if (index == SETTING_COUNT) {
        say(TEXT("defaults\n"));
        return false;
    }
    say_setting_word((setting_t)index, 0);
    return true;
}

/* A value that no setting allows, if the word is not one of this setting's. */
static uint8_t read_value(setting_t setting, const char *word)
{
    if (settings_choices(setting) == 0) {
        return word_length(word) == 1 ? (uint8_t)to_upper(*word) : WORD_NOT_LISTED;
    }
    if (setting == SETTING_MARKS && word_is(word, TEXT("color"))) {
        return MARKS_COLOUR;
    }
    /* The setting's own name comes first. */
    return word_place(word, setting_words(setting), settings_choices(setting) + 1) - 1;
}

static void refuse_value(setting_t setting, settings_status_t status)
{
    if (status == SETTINGS_GRID_ICON) {
        refuse(TEXT("| and - draw the grid, so they cannot be icons\n"));
    } else if (status == SETTINGS_SAME_ICON) {
        refuse(TEXT("that is the other player's icon\n"));
    } else if (status == SETTINGS_NO_COLOUR) {
        refuse(TEXT("plain LEDs have no colour, so marks stays blink\n"));
    } else if (settings_choices(setting) == 0) {
        refuse(TEXT("an icon is one visible character\n"));
    } else {
        refuse(TEXT("% must be one of:"));
        say_setting_word(setting, 0);
        for (uint8_t choice = 1; choice <= settings_choices(setting); choice++) {
            say_char(' ');
            say_setting_word(setting, choice);
        }
        say_char('\n');
    }
}

OUT_OF_LINE static void change(setting_t setting, const char *word)
{
    const uint8_t before = store_setting(setting);
    const uint8_t value = read_value(setting, word);
    const settings_status_t status = game_set(setting, value, FROM_CONSOLE);
    if (status != SETTINGS_OK) {
        refuse_value(setting, status);
    } else if (value != before && (setting == SETTING_ICON_1 || setting == SETTING_ICON_2 ||
                                   setting == SETTING_ORIGIN)) {
        print_board(game_board());
    }
}

void command_set(const char *arguments)
{
    if (*arguments == '\0') {
        reply_begin(print_next_setting);
        return;
    }
    if (word_is(arguments, TEXT("defaults"))) {
        if (*word_next(arguments) == '\0') {
            game_set_defaults(FROM_CONSOLE);
        } else {
            refuse(TEXT("defaults takes no value\n"));
        }
        return;
    }
    for (setting_t setting = 0; setting < SETTING_COUNT; setting++) {
        if (word_is(arguments, setting_words(setting))) {
            change(setting, word_next(arguments));
            return;
        }
    }
    refuse(TEXT("unknown setting %, use one of:"));
    say_word(arguments);
    reply_begin(print_next_name);
}
