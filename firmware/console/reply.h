/* Replies. A short one is simply printed, and must fit one SERIAL_PIECE. A long one is printed by a
 * function that is called for piece after piece as the transmit buffer empties. */
#ifndef CONSOLE_REPLY_H
#define CONSOLE_REPLY_H

#include <stdbool.h>
#include <stdint.h>

#include "io/text.h"

/* Prints piece number `index`, counted from 0, and returns whether there are more. */
typedef bool reply_piece_t(uint8_t index);

/* One at a time: a piece may not begin another. */
void reply_begin(reply_piece_t *piece);

/* Prints the next piece, or returns false if no long reply is under way. */
bool reply_continue(void);

/* Starts the line of a refusal. Blanks in `cause` are filled as for say(). */
void refuse(text_t cause);

/* Reads a number from `least` to `most`, or refuses it as the `what`. A line gets one refusal, so a
 * command may read all its numbers, and then ask once whether they are good. */
uint16_t read_number(const char *word, text_t what, uint16_t least, uint16_t most);
bool line_is_refused(void);

/* Call it before running a line. */
void reply_begin_line(void);

#endif
