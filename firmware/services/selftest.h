/* The wiring self-test. It decides what to try and what that shows; the faces present it.
 * app/activity.h starts, polls and stops it. */
#ifndef SERVICES_SELFTEST_H
#define SERVICES_SELFTEST_H

#include <stdbool.h>
#include <stdint.h>

#include "flash.h"
#include "io/keys.h"

typedef enum ONE_BYTE {
    REPORT_BEGUN,           /* the buzzer is sounding, and key 1 is wanted */
    REPORT_LED,             /* `subject` is the cell now lit, plus 9 if in green */
    REPORT_KEY,             /* `subject` was pressed */
    REPORT_RIBBON_GOOD,     /* the first key was 1 */
    REPORT_RIBBON_REVERSED, /* it was what 1 gives through a reversed ribbon */
    REPORT_WRONG_KEY,       /* it was some other key */
    REPORT_STUCK_KEY,       /* `subject` is down though nobody pressed it */
    REPORT_SHORT,           /* `subject` is 8 * one line + another that it touches */
    REPORT_SILENT_LINE,     /* keys were pressed, but none on line `subject` */
    REPORT_ENDED,
} report_kind_t;

typedef struct {
    report_kind_t kind;
    uint8_t subject;
} report_t;

/* What to show: a character, or if that is '\0', one LED numbered as in REPORT_LED. */
typedef struct {
    char character;
    uint8_t led;
} selftest_view_t;

/* False in a build that leaves it out. */
bool selftest_is_built(void);

void selftest_start(void);
void selftest_stop(void);

/* These return false when the test should end. While it runs, it gets every key event. */
bool selftest_poll(void);
bool selftest_key(const key_event_t *event);

selftest_view_t selftest_view(void);

/* Takes the oldest report that has not been told yet. */
bool selftest_next_report(report_t *taken);

#endif
