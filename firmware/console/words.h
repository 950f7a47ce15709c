/* Takes a line apart. A word is a pointer into the line, and ends at a space or with the line. */
#ifndef CONSOLE_WORDS_H
#define CONSOLE_WORDS_H

#include <stdbool.h>
#include <stdint.h>

#include "core/ascii.h"
#include "flash.h"
#include "io/text.h"

enum { WORD_NOT_LISTED = UINT8_MAX };

typedef enum ONE_BYTE { NUMBER_OK, NUMBER_MALFORMED, NUMBER_OUT_OF_RANGE } number_status_t;

/* Leaves single spaces between the words, and none around them. The rest expect that. */
void words_tidy(char *line);

uint8_t words_count(const char *words);
uint8_t word_length(const char *word);

/* The following word, which is empty at the end of the line. */
const char *word_next(const char *word);

/* Compares with the first word of `text`, in either letter case. */
bool word_is(const char *word, text_t text);

/* Likewise with its first `count` words, which it must have: the place of `word` among them, from
 * 0, or WORD_NOT_LISTED. */
uint8_t word_place(const char *word, text_t list, uint8_t count);

/* Reads decimal digits with an optional sign. No length of number wraps around. */
number_status_t word_to_number(const char *word, uint16_t *number);

#endif
