/* The toy's sounds. A tune is a list of these, each 1 to 1000 ms long:
 *
 *     NOTE(E5, 200)    a note from C3 to B7. C4 is middle C, and FS5 is F sharp
 *     AGAIN(E5, 200)   the same note once more, where two NOTEs would join into one
 *     REST(100)        silence
 */
#include "panel/tunes.h"

#include "io/notes.h"

/* Tests listen for some of these notes, such as the C6 of tune_win: see docs/changing.md. */
const FLASH note_t tune_start[] = TUNE(NOTE(C5, 90), NOTE(G5, 90), NOTE(C6, 120));
const FLASH note_t tune_new_game[] = TUNE(NOTE(G5, 60), NOTE(C6, 60));
const FLASH note_t tune_click[] = TUNE(NOTE(G6, 25));
const FLASH note_t tune_move_1[] = TUNE(NOTE(A5, 60));
const FLASH note_t tune_move_2[] = TUNE(NOTE(E5, 60));
const FLASH note_t tune_refusal[] = TUNE(NOTE(G3, 90), REST(40), NOTE(G3, 90));
const FLASH note_t tune_undo[] = TUNE(NOTE(G5, 60), NOTE(C5, 60));
const FLASH note_t tune_hint[] = TUNE(NOTE(E6, 50), REST(40), NOTE(G6, 80));
const FLASH note_t tune_accept[] = TUNE(NOTE(C6, 50), NOTE(E6, 70));
const FLASH note_t tune_win[] =
    TUNE(NOTE(C5, 110), NOTE(E5, 110), NOTE(G5, 110), NOTE(C6, 180), NOTE(G5, 90), NOTE(C6, 250));
const FLASH note_t tune_assisted_win[] = TUNE(NOTE(C5, 140), NOTE(E5, 140), NOTE(C5, 220));
const FLASH note_t tune_loss[] = TUNE(NOTE(G4, 200), NOTE(E4, 200), NOTE(C4, 250));
const FLASH note_t tune_draw[] = TUNE(NOTE(G4, 160), REST(80), NOTE(G4, 160));
