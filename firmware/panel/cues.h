/* Short effects in light and sound, drawn over whichever screen is showing. One plays at a time. */
#ifndef PANEL_CUES_H
#define PANEL_CUES_H

#include "core/scores.h"
#include "flash.h"
#include "panel/canvas.h"

typedef enum ONE_BYTE {
    CUE_NONE,
    CUE_SWEEP,
    CUE_MODE,   /* light comes from cues_then_spell() */
    CUE_PUZZLE, /* likewise */
    CUE_NEW_GAME,
    CUE_MOVE_1, /* sound only: the mark is the light */
    CUE_MOVE_2,
    CUE_CLICK, /* sound only: for a press that changes the picture anyway */
    CUE_TAP,   /* for a press that does not */
    CUE_TAKEN,
    CUE_REFUSAL,
    CUE_UNDO,
    CUE_HINT,
    CUE_ACCEPT,
    CUE_WIN,
    CUE_ASSISTED_WIN,
    CUE_LOSS,
    CUE_DRAW,
} cue_t;

/* For a cue that has a shape of its own, or none. */
void cues_play(cue_t cue);

/* For a cue that is about certain cells: in amber, or in a player's ink. */
void cues_play_on(cue_t cue, cells_t cells);
void cues_play_in(cue_t cue, cells_t cells, ink_t ink);

/* Spells up to three characters once the current cue is over. */
void cues_then_spell(const name_t *name);

/* Ends the light. A tune plays on until another takes its place. */
void cues_cut(void);

bool cues_are_showing(void);

/* The cue that is showing, or CUE_NONE; and the cells of the latest. */
cue_t cues_current(void);
cells_t cues_cells(void);

/* Ends a cue whose time is up. */
void cues_tick(void);

/* Over what is on the canvas. */
void cues_draw(void);

#endif
