/* How the game's things look as text. Each call prints at most one SERIAL_PIECE. */
#ifndef CONSOLE_PRINTING_H
#define CONSOLE_PRINTING_H

#include "core/rules.h"
#include "core/settings.h"
#include "io/text.h"

/* These fill a blank, as those of io/serial.h do. People count cells and ranks from 1. */
void say_icon(player_t player);
void say_counting_from_1(uint8_t index);
void say_coordinate(uint8_t index); /* a row or a column, counted from the `origin` */

/* The grid, and under `three` a line naming the mark that is due to vanish. */
void print_board(const board_t *board);

/* The setting's name followed by its values in their order, with spaces between. */
text_t setting_words(setting_t setting);

/* Fills a blank with one of those words, counted from 0. */
void say_setting_word(setting_t setting, uint8_t index);

/* A `NAME VALUE` line. */
void print_setting(setting_t setting);

#endif
