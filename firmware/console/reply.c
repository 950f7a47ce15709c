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
    const number_t number = word_to_number(word);
    if (is_refused ||
        (number.status == NUMBER_OK && number.value >= least && number.value <= most)) {
        return number.value;
    }
    refuse(TEXT("% % is %, use % to %\n"));
    say_text(what);
    say_word(word);
    say_text(number.status == NUMBER_MALFORMED ? TEXT("not a number") : TEXT("out of range"));
    say_number(least);
    say_number(most);
    return 0;
}
