/* Reading text. */
#include "sim/files/text.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "sim/fail.h"

/* Unicode's spaces, its byte-order mark, and the Ctrl-Z with which DOS ended a file. */
static const char *const blanks[] = {
    " ",        "\t",       "\v",       "\f",       u8"\u00A0", u8"\u1680", u8"\u2000", u8"\u2001",
    u8"\u2002", u8"\u2003", u8"\u2004", u8"\u2005", u8"\u2006", u8"\u2007", u8"\u2008", u8"\u2009",
    u8"\u200A", u8"\u2028", u8"\u2029", u8"\u202F", u8"\u205F", u8"\u3000", u8"\uFEFF", "\x1A",
};

bool text_refuse(text_error_t *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);

    /* The cause may quote the file, which could hold anything. */
    for (char *next = error->cause; *next != '\0'; next++) {
        if ((unsigned char)*next < ' ') {
            *next = '?';
        }
    }
    return false;
}

static bool has_utf16_mark(span_t text)
{
    return text_starts_with(text, "\xFF\xFE") || text_starts_with(text, "\xFE\xFF");
}

static span_t from_utf16(const char *path, char *bytes, size_t count)
{
    static char utf8[TEXT_LARGEST_FILE / 2 * 3];
    char *next = utf8;
    size_t room = sizeof utf8;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1 || iconv(converter, &bytes, &count, &next, &room) == (size_t)-1) {
        fail("cannot read %s as UTF-16; save it as UTF-8 or ASCII", path);
    }
    iconv_close(converter);
    return (span_t){utf8, sizeof utf8 - room};
}

span_t text_read_file(const char *path, const char *kind)
{
    static char bytes[TEXT_LARGEST_FILE + 1];
    FILE *const file = fopen(path, "rb");
    const span_t text = {bytes, file != NULL ? fread(bytes, 1, sizeof bytes, file) : 0};
    if (file == NULL || ferror(file)) {
        fail("cannot read the %s %s: %s", kind, path, strerror(errno));
    }
    fclose(file);

    if (text.length > TEXT_LARGEST_FILE) {
        fail("%s is too large for a %s: the limit is %d bytes", path, kind, TEXT_LARGEST_FILE);
    }
    if (has_utf16_mark(text)) {
        return from_utf16(path, bytes, text.length);
    }
    if (text_is_utf16(text)) {
        fail("%s is UTF-16 with no byte-order mark; save it as UTF-8 or ASCII", path);
    }
    return text;
}

void text_fail(const char *path, const text_error_t *error)
{
    if (error->line == 0) {
        fail("%s: %s", path, error->cause);
    }
    fail("%s:%u: %s", path, error->line, error->cause);
}

bool text_is_utf16(span_t text)
{
    if (text.length < 4) {
        return false;
    }
    const char *const bytes = text.start;
    if (has_utf16_mark(text)) {
        return bytes[2] == 0 || bytes[3] == 0;
    }
    const bool is_low_first = bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0;
    const bool is_high_first = bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0;
    return is_low_first || is_high_first;
}

static void skip(span_t *text, size_t count)
{
    text->start += count;
    text->length -= count;
}

bool text_starts_with(span_t text, const char *prefix)
{
    return text.length >= strlen(prefix) && memcmp(text.start, prefix, strlen(prefix)) == 0;
}

/* The length of the blank that `text` starts with, or 0. */
static size_t blank_length(span_t text)
{
    if (text.length == 0 || isgraph((unsigned char)*text.start)) {
        return 0;
    }
    for (size_t i = 0; i < sizeof blanks / sizeof *blanks; i++) {
        if (text_starts_with(text, blanks[i])) {
            return strlen(blanks[i]);
        }
    }
    return 0;
}

static void skip_blanks(span_t *text)
{
    for (size_t length = blank_length(*text); length > 0; length = blank_length(*text)) {
        skip(text, length);
    }
}

span_t text_next_word(span_t *line)
{
    span_t word = {line->start, 0};
    for (; line->length > 0 && blank_length(*line) == 0; word.length++) {
        skip(line, 1);
    }
    skip_blanks(line);
    return word;
}

span_t text_trimmed(span_t text)
{
    skip_blanks(&text);
    span_t kept = {text.start, 0};
    while (text.length > 0) {
        const span_t word = text_next_word(&text);
        kept.length = (size_t)(word.start - kept.start) + word.length;
    }
    return kept;
}

bool text_next_line(span_t *text, span_t *line)
{
    if (text->length == 0) {
        return false;
    }
    span_t rest = {text->start, 0};
    for (; text->length > 0 && *text->start != '\r' && *text->start != '\n'; rest.length++) {
        skip(text, 1);
    }
    skip(text, text_starts_with(*text, "\r\n") ? 2 : text->length > 0);
    *line = text_trimmed(rest);
    return true;
}

bool text_equals(span_t text, const char *other)
{
    return text.length == strlen(other) && strncasecmp(text.start, other, text.length) == 0;
}
