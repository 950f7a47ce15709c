/* Watches a student's code. If it runs out of memory, writes over the scores or does not return,
 * the toy stops before anything more is saved. It says why on the serial port, and blinks a cross
 * until it is reset. */
#ifndef BOARD_SKETCH_GUARD_H
#define BOARD_SKETCH_GUARD_H

/* Call it after hal_init(). It stops the toy if the variables leave too little for the stack. */
void guard_start(void);

/* Seal when her code takes over, and check before the toy's goes on. Each takes about 0.2 ms. */
void guard_seal(void);
void guard_check(void);

/* The same, and between them her code has a second, not counting any wait for Serial to print.
 * Timer 0 is the guard's for that time. */
void guard_begin_call(void);
void guard_end_call(void);

#endif
