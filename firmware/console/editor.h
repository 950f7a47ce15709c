/* The line editor: turns bytes, as terminals and pastes send them, into one clean line. It prints
 * nothing; the console keeps the screen in step with editor_text(). */
#ifndef CONSOLE_EDITOR_H
#define CONSOLE_EDITOR_H

#include <stdbool.h>
#include <stdint.h>

#include "flash.h"

enum {
    EDITOR_CAPACITY = 120,
    EDITOR_CTRL_C = 0x03,
    EDITOR_NOT_TEXT = 0x7F, /* stands in the line for anything that is not plain ASCII text */
};

typedef enum ONE_BYTE {
    LINE_UNFINISHED,
    LINE_READY,
    LINE_CANCELLED,
    LINE_TOO_LONG,
    LINE_NOT_TEXT,
    LINE_DAMAGED,
} line_status_t;

/* Any status but LINE_UNFINISHED ends the line and makes its length 0. Its text stays readable,
 * and may be changed, until the next byte is fed. */
line_status_t editor_feed(uint8_t byte);

/* Whether that byte, if fed next, would say nothing: a NUL, or the LF of a CRLF. */
bool editor_is_padding(uint8_t byte);

/* Bytes are missing here, so the line that they fall in must not run. */
void editor_note_loss(void);

/* It has a terminator once the line has ended. */
char *editor_text(void);
uint8_t editor_length(void);

/* After LINE_NOT_TEXT: the first offender, as a Unicode code point or else as its first byte. */
uint16_t editor_offender(void);

bool editor_has_seen_line_ending(void);

#endif
