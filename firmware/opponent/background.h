/* Keeps the toy alive while a student's code runs on and on. This is the one place where something
 * waits: the main loop stands still in the job, and a timer's interrupt runs its passes instead. */
#ifndef OPPONENT_BACKGROUND_H
#define OPPONENT_BACKGROUND_H

#include <stdbool.h>

#include "flash.h"

typedef enum ONE_BYTE {
    JOB_IS_DONE,
    JOB_IS_STUCK,    /* a minute passed without background_note_progress() */
    JOB_IS_UNWANTED, /* a pass went by without background_keep_job() */
} job_end_t;

/* Call it from a screen's tick or press, with no job running. The job can be cut off at any
 * instruction, and a pass can run between any two. So it must keep away from whatever a pass
 * changes. */
job_end_t background_run(void (*job)(void));

/* For the job. */
void background_note_progress(void);

/* For the passes. */
bool background_has_job(void);
void background_keep_job(void);

/* For the interrupt. */
void background_beat(void);

#endif
