/* Stands in for the self-test under `make WITHOUT=selftest`. It can never be started. */
#include "services/selftest.h"

#include "console/print_selftest.h"

bool selftest_is_built(void)
{
    return false;
}

void selftest_start(void)
{
}

void selftest_stop(void)
{
}

bool selftest_poll(void)
{
    return false;
}

bool selftest_key(const key_event_t *event)
{
    (void)event;
    return false;
}

selftest_view_t selftest_view(void)
{
    return (selftest_view_t){0};
}

bool selftest_next_report(report_t *taken)
{
    (void)taken;
    return false;
}

bool print_next_report(void)
{
    return false;
}
