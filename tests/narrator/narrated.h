/* The firmware on the host with the narrator beside it, as on the web page. */
#ifndef NARRATOR_NARRATED_H
#define NARRATOR_NARRATED_H

#include "narrator/narrator.h"
#include "tests/support/toy.h"

/* These are as their namesakes in toy.h. */
void narrated_run(uint32_t ms);
void narrated_hold(char key, uint32_t ms);
void narrated_press(const char *keys);
void narrated_type(const char *lines);

/* A fresh toy, to which these lines have been typed. */
void narrated_unbox(bool has_colour, const char *lines);

/* The lines that the eye gets, with '|' between them. */
const char *narrated_caption(void);

const key_words_t *narrated_key(char key);

#endif
