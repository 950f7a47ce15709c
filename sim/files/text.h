/* Text files as editors save them: any line ending, a byte-order mark, stray spaces. */
#ifndef SIM_FILES_TEXT_H
#define SIM_FILES_TEXT_H

#include <stdbool.h>
#include <stddef.h>

enum {
    TEXT_LARGEST_FILE = 16000000, /* as on the web page */
    TEXT_LONGEST_LINE = 1 << 16,
};

/* A stretch of text. It has no terminator. */
typedef struct {
    const char *start;
    size_t length;
} span_t;

/* Why a text was refused. */
typedef struct {
    unsigned line; /* from 1; 0 if it is about the whole text */
    char cause[200];
} text_error_t;

/* Fills in the cause, and returns false for the caller to pass on. */
__attribute__((format(printf, 2, 3))) bool text_refuse(text_error_t *error, const char *format,
                                                       ...);

/* Reads a whole file, or fails naming it as a `kind`. UTF-16 with a byte-order mark, as PowerShell
 * writes, comes as UTF-8. The text is valid until the next call. */
span_t text_read_file(const char *path, const char *kind);

/* Fails with the file, the line and the cause. */
__attribute__((noreturn)) void text_fail(const char *path, const text_error_t *error);

/* Judges by the first four bytes. */
bool text_is_utf16(span_t text);

bool text_starts_with(span_t text, const char *prefix);

/* Without its outer blanks. */
span_t text_trimmed(span_t text);

/* Takes the next line off `text`, without its ending, byte-order mark and outer blanks. */
bool text_next_line(span_t *text, span_t *line);

/* Takes the next word off `line`; an empty one at its end. */
span_t text_next_word(span_t *line);

/* Compares in either letter case. */
bool text_equals(span_t text, const char *other);

#endif
