/* Runs the main loop's passes from an interrupt, while a job has the loop itself. */
#include "opponent/background.h"

#include <setjmp.h>
#include <stddef.h>

#include "io/clock.h"
#include "loop.h"
#include "opponent/port.h"
#include "services/power.h"

/* A move may take a minute, and the passes take a share of that. */
#define STUCK_MS 63000U

static struct {
    jmp_buf *way_out;
    stopwatch_t since_progress;
    volatile bool has_progressed; /* one byte, so that a beat never sees half of a change */
    bool is_kept;
} self;

job_end_t background_run(void (*job)(void))
{
    jmp_buf way_out;
    volatile job_end_t end = JOB_IS_DONE;
    if (setjmp(way_out) == 0) {
        self.way_out = &way_out;
        background_note_progress();
        port_set_heartbeat(true);
        job();
    } else {
        end = self.is_kept ? JOB_IS_STUCK : JOB_IS_UNWANTED;
    }
    port_set_heartbeat(false);
    self.way_out = NULL;
    return end;
}

void background_note_progress(void)
{
    self.has_progressed = true;
}

bool background_has_job(void)
{
    return self.way_out != NULL;
}

void background_keep_job(void)
{
    self.is_kept = true;
    clock_wake_within(0); /* the time until the next pass is the job's */
    power_stay_awake();
}

void background_beat(void)
{
    self.is_kept = false;
    loop_pass();
    if (self.has_progressed) {
        self.has_progressed = false;
        stopwatch_start(&self.since_progress);
    }
    if (!self.is_kept || stopwatch_ms(&self.since_progress) >= STUCK_MS) {
        longjmp(*self.way_out, 1);
    }
}
