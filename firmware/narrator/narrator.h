/* The third face. It puts into words what the panel shows, for the web page, and is not in the hex.
 */
#ifndef NARRATOR_NARRATOR_H
#define NARRATOR_NARRATOR_H

#include "narrator/description.h"

/* Call it after each pass. A cue is over sooner than its words can be read, so this notes it. */
void narrator_poll(void);

/* These change nothing in the toy. What they return lasts until the next call of either. */
const description_t *narrator_describe(void);
const char *narrator_json(void);

/* This face's two requests. The first is for the speaker's button, and leaves the screen as it is.
 */
void narrator_set_sound(bool is_on);

/* Somebody is about to type initials, and may hunt for each letter: that screen now waits for them.
 */
void narrator_await_typing(void);

#endif
