/* What the app announces. Each face reads every event once, at its own pace. */
#ifndef APP_EVENTS_H
#define APP_EVENTS_H

#include "core/rules.h"
#include "core/scores.h"
#include "flash.h"
#include "io/text.h"
#include "services/has_console.h"

typedef enum ONE_BYTE {
    EVENT_NEW_GAME, /* `subject` is the moves of a puzzle that is being looked for, or 0 */
    EVENT_PUZZLE,   /* it has been found; `subject` is the same */
    EVENT_MOVE,     /* `subject` is the cell and `detail` a reason_t */
    EVENT_UNDO,
    EVENT_HINT,      /* `subject` is a best cell */
    EVENT_GAME_OVER, /* `detail` is a credit_t */
    EVENT_DEMO_MOVE, /* as EVENT_MOVE, on the demo's board */
    EVENT_SCORE,     /* wins came to the table; has the `score`, and `subject` is its place */
    EVENT_SETTING,   /* the keypad changed the setting_t `subject` */
    EVENT_TRACE,     /* has a `trace` */
} event_kind_t;

typedef struct {
    event_kind_t kind;
    uint8_t subject;
    uint8_t detail;
    union {
        board_t board; /* as it was just after the event */
        score_t score;
        text_t trace; /* a '%' in it stands for the character `subject` */
    };
} event_t;

typedef enum ONE_BYTE { READER_PANEL, READER_CONSOLE, READER_COUNT } reader_t;

/* Never waits: a reader that falls ten events behind misses the oldest. */
void events_announce(event_kind_t kind, const board_t *board, uint8_t subject, uint8_t detail);

/* Announces an EVENT_SCORE. The place is SCORES_CAPACITY if the table has no room for it. */
void events_announce_score(const score_t *score, uint8_t place);

/* Announces an EVENT_TRACE, if tracing is on. */
void events_announce_trace(text_t text, char subject);

/* The same. As a macro, it leaves a build without the console neither the call nor the text. */
#define events_trace(text, subject) (has_console() ? events_announce_trace(text, subject) : (void)0)

bool events_next(reader_t reader, event_t *event);

#endif
