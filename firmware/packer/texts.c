/* Reads string literals out of C. */
#include "packer/texts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *skip_space(const char *source)
{
    return source + strspn(source, " \t\r\n");
}

/* What a backslash and that letter stand for, or '\0' for an escape that we leave alone. */
static char unescape(char letter)
{
    static const char letters[] = "ntb\"'\\";
    const char *const found = strchr(letters, letter);
    return found != NULL ? "\n\t\b\"'\\"[found - letters] : '\0';
}

/* Joins the literals up to a closing bracket. Returns false if anything else is in the way. */
static bool read_literals(const char *source, char text[TEXT_SIZE])
{
    size_t length = 0;
    for (source = skip_space(source); *source == '"'; source = skip_space(source + 1)) {
        while (*++source != '"') {
            const bool is_plain = *source >= ' ' && *source <= '~';
            text[length] = !is_plain ? '\0' : *source == '\\' ? unescape(*++source) : *source;
            if (text[length] == '\0' || ++length == TEXT_SIZE) {
                return false;
            }
        }
    }
    text[length] = '\0';
    return *source == ')';
}

static bool is_known(const texts_t *texts, const char *text)
{
    for (size_t i = 0; i < texts->count; i++) {
        if (strcmp(texts->plain[i], text) == 0) {
            return true;
        }
    }
    return false;
}

bool texts_gather(texts_t *texts, const char *path)
{
    static const char opening[] = "TEXT(";
    FILE *const file = fopen(path, "r");
    if (file == NULL) {
        return false;
    }
    char *source = NULL;
    size_t size = 0;
    const char *next = getdelim(&source, &size, '\0', file) > 0 ? source : ""; /* all of it */

    while (texts->count < MOST_TEXTS && (next = strstr(next, opening)) != NULL) {
        next += strlen(opening);
        char *const text = texts->plain[texts->count];
        if (read_literals(next, text) && !is_known(texts, text)) {
            texts->count++;
        }
    }
    const bool was_read = !ferror(file);
    free(source);
    fclose(file);
    return was_read;
}
