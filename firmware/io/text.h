/* The toy's texts. Write them as plain literals, in TEXT() or TABLE_TEXT(). The build packs those
 * that firmware/packer has seen, and any other stays as it is written. docs/design.md shows how. */
#ifndef IO_TEXT_H
#define IO_TEXT_H

#include <stdbool.h>
#include <stdint.h>

#include "flash.h"
#include "packed_texts.h"

/* The struct is never defined, so nothing but a reader can get at a text's bytes. */
typedef const FLASH struct packed_text *text_t;

/* Goes in front of a text that is not packed, so that one with an accent is not taken for it. */
#define PLAIN_MARK "\1"

/* For use inside a function. PACKED_OR() chooses while compiling, and the other form is dropped. */
#define TEXT(literal)                                                                              \
    (__extension__({                                                                               \
        static const FLASH char plain_text[] = PLAIN_MARK literal;                                 \
        (text_t) PACKED_OR(literal, &plain_text[0]);                                               \
    }))

/* For use in a table at file scope. */
#define TABLE_TEXT(literal) ((text_t)PACKED_OR(literal, ((const FLASH char[]){PLAIN_MARK literal})))

typedef struct {
    const FLASH char *next;
    bool is_packed;
    uint8_t waiting_count;
    uint8_t waiting[PACKED_DEPTH]; /* the second halves of pairs, the next one last */
} text_reader_t;

void text_open(text_reader_t *reader, text_t text);

/* The next character. Do not read on after the '\0' that ends the text. */
char text_read(text_reader_t *reader);

#endif
