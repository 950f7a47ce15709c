/* Text on the serial port. Nothing here waits, so output comes in pieces that are known to fit.
 *
 * say() prints a text up to its first '%'. Each say_...() call then fills one such blank and prints
 * on to the next:
 *
 *     say(TEXT("% plays %\n"));
 *     say_char('X');
 *     say_number(5);
 *
 * With no blank open they print just their value. '\n' goes out as CRLF. Every blank must be
 * filled before the next say(), and by the end of the piece.
 */
#ifndef IO_SERIAL_H
#define IO_SERIAL_H

#include <stdbool.h>
#include <stdint.h>

#include "io/text.h"

enum {
    SERIAL_PIECE = 90, /* the most bytes in one piece */
    SERIAL_LONGEST_WORD = 20,
};

bool serial_has_open_blank(void);

void say(text_t text);
void say_char(char character);
void say_number(uint16_t number);

/* A word ends at a space or at the end of its string. A long one is cut short, with "...". */
void say_word(const char *word);

void say_text(text_t text);

/* Prints one of the parts that `separator` divides a text into, counted from 0, and returns its
 * length. */
uint8_t say_field(text_t text, char separator, uint8_t index);

#endif
