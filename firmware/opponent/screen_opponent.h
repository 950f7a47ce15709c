/* The game against a student's player, and its grading. Only the sketch has it. */
#ifndef OPPONENT_SCREEN_OPPONENT_H
#define OPPONENT_SCREEN_OPPONENT_H

#include "panel/screen.h"

extern const FLASH screen_t screen_opponent;

#endif
