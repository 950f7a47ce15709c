/* Filling in a description. */
#include "narrator/description.h"

#include <assert.h>

#include "io/decimal.h"

phrase_t phrase_from(const char *const *parts)
{
    phrase_t result = {0};
    uint8_t length = 0;
    for (const char *pattern = *parts; *pattern != '\0'; pattern++) {
        const char as_written[] = {*pattern, '\0'};
        const char *part = *pattern == '%' ? *++parts : as_written;
        assert(part != NULL);
        while (*part != '\0' && length < sizeof result.text - 1) {
            result.text[length++] = *part++;
        }
    }
    return result;
}

phrase_t phrase_of_number(uint16_t number)
{
    phrase_t result = {0};
    decimal_write(result.text, number);
    return result;
}

phrase_t phrase_of_count(uint16_t count, const char *thing)
{
    return phrase(count == 1 ? "% %" : "% %s", phrase_of_number(count).text, thing);
}

void describe_line(description_t *description, tone_t tone, phrase_t words)
{
    assert(description->line_count < MOST_LINES);
    description->lines[description->line_count++] = (line_t){tone, words};
}

void describe_every_key(description_t *description, const char *press)
{
    for (uint8_t key = 0; key < KEY_COUNT; key++) {
        description->keys[key] = (key_words_t){.press = phrase("%", press)};
    }
}
