/* Replies and refusals. */
#include "console/reply.h"

#include <assert.h>
#include <stddef.h>

#include "console/words.h"
#include "io/serial.h"

static reply_piece_t *next_piece;
static uint8_t next_index;
static bool is_refused;

OUT_OF_LINE void reply_begin(reply_piece_t *piece)
{
    assert(next_piece == NULL);
    next_piece = piece;
    next_index = 0;
}

bool reply_continue(void)
{
    if (next_piece == NULL) {
        return false;
    }
    if (!next_piece(next_index++)) {
        next_piece = NULL;
    }
    return true;
}

void reply_begin_line(void)
{
    is_refused = false;
}

bool line_is_refused(void)
{
    return is_refused;
}

void refuse(text_t cause)
{
    is_refused = true;
    say(TEXT("error: "));
    say(cause);
}

uint16_t read_number(const char *word, text_t what, uint16_t least, uint16_t most)
{
    uint16_t number = 0;
    const number_status_t status = word_to_number(word, &number);
    if (is_refused || (status == NUMBER_OK && number >= least && number <= most)) {
        return number;
    }
    refuse(TEXT("% % is %, use % to %\n"));
    say_text(what);
    say_word(word);
    say_text(status == NUMBER_MALFORMED ? TEXT("not a number") : TEXT("out of range"));
    say_number(least);
    say_number(most);
    return 0;
}
