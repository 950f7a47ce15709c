/* The things that can be done after a win. Each is done to the toy and to the model alike. */
#ifndef MODEL_STEPS_H
#define MODEL_STEPS_H

#include <stddef.h>

#include "tests/model/model.h"

extern const size_t step_count;

const char *step_label(size_t step);

/* Whether it is `*` or a console line. */
bool step_may_rename(size_t step);

/* Whether it is a line that asks for scores to go. */
bool step_erases(size_t step);

/* Returns NULL if the toy then agrees with the model, and otherwise how they differ. After a last
 * step, a save may be left unfinished. */
const char *step_take(size_t step, model_t *model, bool is_last);

#endif
