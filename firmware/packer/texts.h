/* Finds the texts in the firmware's source. */
#ifndef PACKER_TEXTS_H
#define PACKER_TEXTS_H

#include <stdbool.h>
#include <stddef.h>

enum { MOST_TEXTS = 1024, TEXT_SIZE = 256 };

typedef struct {
    char plain[MOST_TEXTS][TEXT_SIZE];
    size_t count;
} texts_t;

/* Adds each new literal of a TEXT() or TABLE_TEXT() in that file. It passes over what is not simply
 * a literal of ASCII, which then stays unpacked. Returns false if the file cannot be read. */
bool texts_gather(texts_t *texts, const char *path);

#endif
