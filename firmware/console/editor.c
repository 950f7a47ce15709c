/* The line editor. */
#include "console/editor.h"

#include <string.h>

#include "console/plain_signs.h"
#include "flash.h"

enum {
    BACKSPACE = 0x08,
    CTRL_U = 0x15,
    ESCAPE = 0x1B,
    DELETE = 0x7F,
};

typedef enum ONE_BYTE { ESCAPE_NONE, ESCAPE_BEGUN, ESCAPE_NUMBER_PAD, ESCAPE_PARAMETERS } escape_t;

static struct {
    char text[EDITOR_CAPACITY + 1];
    uint8_t length;
    uint8_t excess; /* typed beyond the capacity; stays at 255 once it gets there */
    uint16_t offender;
    bool is_damaged;

    bool follows_cr;
    bool has_seen_line_ending;
    escape_t escape;

    /* A UTF-8 sequence under way. */
    uint8_t lead_byte;
    uint8_t bytes_to_come;
    uint16_t code_point;
} self;

static bool holds_non_text(void)
{
    return memchr(self.text, EDITOR_NOT_TEXT, self.length) != NULL;
}

static void append(uint16_t character)
{
    if (self.length == EDITOR_CAPACITY) {
        if (self.excess < UINT8_MAX) {
            self.excess++;
        }
        return;
    }
    if (character < ' ' || character > '~') {
        if (!holds_non_text()) {
            self.offender = character;
        }
        character = EDITOR_NOT_TEXT;
    }
    self.text[self.length++] = (char)character;
}

static void add(uint16_t character)
{
    if (character == ELLIPSIS) {
        append('.');
        append('.');
    }
    character = plain_sign_for(character);
    if (character != '\0') {
        append(character);
    }
}

static void erase_one(void)
{
    if (self.excess == 0 && self.length > 0) {
        self.length--;
    } else if (self.excess > 0 && self.excess < UINT8_MAX) {
        self.excess--;
    }
}

static void erase_all(void)
{
    self.length = 0;
    self.excess = 0;
}

OUT_OF_LINE static line_status_t end_line(line_status_t status)
{
    self.text[self.length] = '\0';
    erase_all();
    self.is_damaged = false;
    return status;
}

static line_status_t judge_line(void)
{
    return self.is_damaged    ? LINE_DAMAGED
           : self.excess > 0  ? LINE_TOO_LONG
           : holds_non_text() ? LINE_NOT_TEXT
                              : LINE_READY;
}

/* Arrow keys and their like send ESC [ or ESC O, some parameters, and a final letter or '~'; the
 * Linux console's function keys have a second '['. In application mode the number pad sends ESC O
 * and its sign plus 0x40. Returns the byte that counts, or '\0'. */
static uint8_t unescape(uint8_t byte)
{
    const escape_t before = self.escape;
    self.escape = ESCAPE_NONE;
    if (byte == ESCAPE) {
        self.escape = ESCAPE_BEGUN;
    } else if (before == ESCAPE_NONE || byte < ' ' || byte > '~') {
        return byte;
    } else if (byte == '[') {
        self.escape = ESCAPE_PARAMETERS;
    } else if (before == ESCAPE_BEGUN) {
        if (byte != 'O') {
            return byte;
        }
        self.escape = ESCAPE_NUMBER_PAD;
    } else if (byte < '@') {
        self.escape = before;
    } else if (before == ESCAPE_NUMBER_PAD && (byte == 'M' || (byte >= 'j' && byte <= 'y'))) {
        return byte - 0x40;
    }
    return '\0';
}

/* A sequence counts as one character, so that one Backspace removes it. */
static bool swallow_utf8(uint8_t byte)
{
    if (self.bytes_to_come > 0) {
        if ((byte & 0xC0) == 0x80) {
            self.code_point = (uint16_t)(self.code_point << 6 | (byte & 0x3F));
            if (--self.bytes_to_come == 0) {
                const bool is_exact = self.lead_byte < 0xF0 && self.code_point >= 0x80;
                add(is_exact ? self.code_point : self.lead_byte);
            }
            return true;
        }
        self.bytes_to_come = 0;
        add(self.lead_byte);
    }
    if (byte < 0xC2 || byte > 0xF4) {
        return false;
    }
    self.lead_byte = byte;
    self.bytes_to_come = byte < 0xE0 ? 1 : byte < 0xF0 ? 2 : 3;
    self.code_point = byte & 0x1F;
    return true;
}

bool editor_is_padding(uint8_t byte)
{
    return byte == '\0' || (self.follows_cr && byte == '\n');
}

line_status_t editor_feed(uint8_t byte)
{
    const bool is_padding = editor_is_padding(byte);
    self.follows_cr &= byte == '\0';
    if (is_padding || swallow_utf8(byte)) {
        return LINE_UNFINISHED;
    }

    byte = unescape(byte);
    self.follows_cr = byte == '\r';
    switch (byte) {
    case '\r':
    case '\n':
        self.has_seen_line_ending = true;
        return end_line(judge_line());
    case EDITOR_CTRL_C:
        return end_line(LINE_CANCELLED);
    case BACKSPACE:
    case DELETE:
        erase_one();
        break;
    case CTRL_U:
        erase_all();
        break;
    default:
        add(byte);
        break;
    }
    return LINE_UNFINISHED;
}

void editor_note_loss(void)
{
    self.is_damaged = true;
    self.follows_cr = false;
}

char *editor_text(void)
{
    return self.text;
}

uint8_t editor_length(void)
{
    return self.length;
}

uint16_t editor_offender(void)
{
    return self.offender;
}

bool editor_has_seen_line_ending(void)
{
    return self.has_seen_line_ending;
}
