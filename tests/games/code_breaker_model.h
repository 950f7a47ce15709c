/* A player of Code Breaker, who always guesses the first code that fits all that she has seen. */
#ifndef GAMES_CODE_BREAKER_MODEL_H
#define GAMES_CODE_BREAKER_MODEL_H

#include "tests/support/check.h"

typedef struct {
    char guesses[12][sizeof "123"];
    char verdicts[12][sizeof "GAR"];
    unsigned count;
} clues_t;

static inline bool fits(const clues_t *clues, const char *code)
{
    for (unsigned clue = 0; clue < clues->count; clue++) {
        for (int place = 0; place < 3; place++) {
            const char key = clues->guesses[clue][place];
            const int verdict = key == code[place] ? 'G' : strchr(code, key) != NULL ? 'A' : 'R';
            if (verdict != clues->verdicts[clue][place]) {
                return false;
            }
        }
    }
    return true;
}

/* It fails if the toy has contradicted itself. */
static inline const char *next_guess(clues_t *clues)
{
    assert_true(clues->count < LENGTH(clues->guesses));
    char *const code = clues->guesses[clues->count];
    for (unsigned number = 123; number <= 987; number++) {
        snprintf(code, sizeof *clues->guesses, "%u", number);
        const bool is_code = strchr(code, '0') == NULL && code[0] != code[1] &&
                             code[0] != code[2] && code[1] != code[2];
        if (is_code && fits(clues, code)) {
            return code;
        }
    }
    fail_msg("no code fits");
    return NULL;
}

/* Takes the colours of the last guess from all nine lights, and returns whether it was right. */
static inline bool note_verdict(clues_t *clues, const char *lights)
{
    char *const verdict = clues->verdicts[clues->count];
    for (int place = 0; place < 3; place++) {
        verdict[place] = lights[clues->guesses[clues->count][place] - '1'];
    }
    clues->count++;
    return strcmp(verdict, "GGG") == 0;
}

#endif
