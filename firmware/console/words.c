/* Takes a line apart. */
#include "console/words.h"

static bool ends_word(char character)
{
    return character == ' ' || character == '\0';
}

void words_tidy(char *line)
{
    char *end = line;
    for (const char *next = line; *next != '\0'; next++) {
        if (*next != ' ' || (end != line && !ends_word(next[1]))) {
            *end++ = *next;
        }
    }
    *end = '\0';
}

uint8_t word_length(const char *word)
{
    uint8_t length = 0;
    while (!ends_word(*word++)) {
        length++;
    }
    return length;
}

const char *word_next(const char *word)
{
    while (!ends_word(*word)) {
        word++;
    }
    return *word == ' ' ? word + 1 : word;
}

uint8_t words_count(const char *words)
{
    uint8_t count = 0;
    for (; *words != '\0'; words = word_next(words)) {
        count++;
    }
    return count;
}

uint8_t word_place(const char *word, text_t list, uint8_t count)
{
    text_reader_t reader;
    text_open(&reader, list);
    for (uint8_t place = 0; place < count; place++) {
        const char *next = word;
        bool is_same = true;
        for (char character = '\0'; !ends_word(character = text_read(&reader));) {
            is_same = is_same && to_upper(*next++) == to_upper(character);
        }
        if (is_same && ends_word(*next)) {
            return place;
        }
    }
    return WORD_NOT_LISTED;
}

bool word_is(const char *word, text_t text)
{
    return word_place(word, text, 1) == 0;
}

number_status_t word_to_number(const char *word, uint16_t *number)
{
    number_status_t status = *word == '-' ? NUMBER_OUT_OF_RANGE : NUMBER_OK;
    if (*word == '-' || *word == '+') {
        word++;
    }
    uint16_t value = 0;
    do {
        const uint8_t digit = (uint8_t)(*word - '0');
        if (digit > 9) {
            return NUMBER_MALFORMED;
        }
        const uint16_t next = (uint16_t)(value * 10U + digit);
        if (value > UINT16_MAX / 10 || next < digit) {
            status = NUMBER_OUT_OF_RANGE;
        }
        value = next;
    } while (!ends_word(*++word));
    *number = value;
    return status;
}
