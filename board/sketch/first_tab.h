/* The game in the first tab, as the toy's table of guests has it. */
#ifndef BOARD_SKETCH_FIRST_TAB_H
#define BOARD_SKETCH_FIRST_TAB_H

/* Works out the byte that marks the stored best as this game's. Call it before the game is opened.
 */
void first_tab_identify(void);

#endif
