/* The board and the settings as text. */
#include "console/printing.h"

#include "app/store.h"
#include "console/words.h"
#include "io/serial.h"

#define AFTER_A_SPACE(word)                       " " word
#define AS_WORDS(setting, name, initial, choices) TABLE_TEXT(name choices),

static const FLASH text_t words_of[] = {FOR_EACH_SETTING(AS_WORDS, AFTER_A_SPACE)};

void say_icon(player_t player)
{
    say_char((char)store_setting((setting_t)(SETTING_ICON_1 + player)));
}

void say_counting_from_1(uint8_t index)
{
    say_number(index + 1);
}

void say_coordinate(uint8_t index)
{
    say_number(store_setting(SETTING_ORIGIN) + index);
}

static void print_cell(const board_t *board, uint8_t cell, bool is_last_in_row)
{
    if (board->marks[PLAYER_1] & cells_only(cell)) {
        say_icon(PLAYER_1);
    } else if (board->marks[PLAYER_2] & cells_only(cell)) {
        say_icon(PLAYER_2);
    } else if (!is_last_in_row) {
        say_char(' ');
    }
    say_char(is_last_in_row ? '\n' : '|');
}

void print_board(const board_t *board)
{
    say(store_setting(SETTING_ORIGIN) == 0 ? TEXT("   0 1 2\n") : TEXT("   1 2 3\n"));

    uint8_t cell = 0;
    for (uint8_t row = 0; row < SIDE; row++) {
        say(row == 0 ? TEXT("%  ") : TEXT("   -----\n%  "));
        say_coordinate(row);
        for (uint8_t column = 0; column < SIDE; column++) {
            print_cell(board, cell++, column == SIDE - 1);
        }
    }
    if (board->fading != NO_CELL) {
        say(TEXT("% in cell % vanishes next\n"));
        say_icon(board->mover);
        say_counting_from_1(board->fading);
    }
}

OUT_OF_LINE text_t setting_words(setting_t setting)
{
    return words_of[setting];
}

void say_setting_word(setting_t setting, uint8_t index)
{
    say_field(setting_words(setting), ' ', index);
}

void print_setting(setting_t setting)
{
    const uint8_t value = store_setting(setting);
    say(TEXT("% %\n"));
    say_setting_word(setting, 0);
    if (settings_choices(setting) == 0) {
        say_char((char)value);
    } else {
        say_setting_word(setting, value + 1);
    }
}
