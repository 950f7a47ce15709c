/* Unpacks a text as it is read. */
#include "io/text.h"

static const FLASH uint8_t pairs[][2] = {PACKED_PAIRS};

OUT_OF_LINE void text_open(text_reader_t *reader, text_t text)
{
    const FLASH char *const bytes = (const FLASH char *)text;
    reader->is_packed = *bytes != *PLAIN_MARK;
    reader->next = reader->is_packed ? bytes : bytes + 1;
    reader->waiting_count = 0;
}

char text_read(text_reader_t *reader)
{
    uint8_t count = reader->waiting_count;
    uint8_t code = count > 0 ? reader->waiting[--count] : (uint8_t)*reader->next++;
    while (code >= PACKED_FIRST_PAIR && reader->is_packed) {
        const FLASH uint8_t *const pair = pairs[code - PACKED_FIRST_PAIR];
        code = pair[0];
        reader->waiting[count++] = pair[1];
    }
    reader->waiting_count = count;
    return (char)code;
}
