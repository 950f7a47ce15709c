/* Debouncing. */
#include "io/debounce.h"

keys_t debounce_update(debounce_t *state, const contacts_t *contacts, uint16_t elapsed_ms)
{
    const keys_t fresh = contacts->confirmed & (keys_t)~state->down;
    keys_t down = state->down | fresh;

    uint8_t *open_ms = state->open_ms;
    for (keys_t key = 1; key != 0 && key <= down; key = (keys_t)(key << 1), open_ms++) {
        if (contacts->closed & key) {
            *open_ms = 0;
        } else if (elapsed_ms >= (uint8_t)(DEBOUNCE_RELEASE_MS - *open_ms)) {
            down &= (keys_t)~key;
        } else {
            *open_ms += (uint8_t)elapsed_ms;
        }
    }
    state->down = down;
    return fresh & (keys_t)~contacts->ambiguous;
}
