/* Stands in for panel/screen_guest.c in a build without `GAME=`. */
#include "panel/screen.h"

bool screen_guest_is_built(void)
{
    return false;
}

void screen_guest_open(void)
{
}

bool screen_guest_is_showing(void)
{
    return false;
}
