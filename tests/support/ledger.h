/* The highscores as an onlooker knows them, from the console's text alone. */
#ifndef SUPPORT_LEDGER_H
#define SUPPORT_LEDGER_H

#include <stdbool.h>
#include <stddef.h>

#include "sim/parts/timeline.h"

/* The budget from a win to its being safe. */
#define LEDGER_SAFE_AFTER MILLISECONDS(1200)

enum { LEDGER_TABLE_SIZE = 16, LEDGER_CAPACITY = 512 };

typedef struct {
    char name[4];
    long points;
    ticks_t seen_at;
} ledger_entry_t;

/* A name may have several entries. */
typedef struct {
    ledger_entry_t entries[LEDGER_CAPACITY];
    size_t count;
} ledger_t;

/* Adds an entry, seen now, for each `restore` line of a backup. */
void ledger_add_backup(ledger_t *ledger, const char *text);

/* Likewise for each "is now rank" line of any output. */
void ledger_add_announcements(ledger_t *ledger, const char *text);

/* For a power cut: drops the entries that are younger than the budget. */
void ledger_drop_unsafe(ledger_t *ledger);

/* The most points that the name was seen with, or 0. */
long ledger_points_of(const ledger_t *ledger, const char *name);

/* Whether `after` is `before` with just one point more, for `winner`; or for NULL, the same. */
bool ledger_differs_by(const ledger_t *before, const ledger_t *after, const char *winner);

#endif
