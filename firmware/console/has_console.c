/* A build with this folder has the console. */
#include "services/has_console.h"

bool has_console(void)
{
    return true;
}
