/* The sketch's start-up and loop. It takes the place of firmware/main.c. */
#include <avr/io.h>

#include "app/app.h"
#include "app/dice.h"
#include "board/sketch/first_tab.h"
#include "board/sketch/guard.h"
#include "hal/avr/devices.h"
#include "hal/system.h"
#include "loop.h"
#include "panel/cues.h"
#include "panel/guests.h"
#include "panel/reactions.h"

enum { EARLY_SAMPLES = 32 };

/* `int secret = random(10);` at the top of a tab runs before main(), and must differ too. Beside
 * the console there is no room for that. */
static void stir_the_dice(void)
{
    for (uint8_t sample = 0; !WITH_CONSOLE && sample < EARLY_SAMPLES; sample++) {
        noise_set_up();
        loop_until_bit_is_clear(ADCSRA, ADSC);
        random_stir(dice(), ADC);
    }
}

/* The start-up code runs through this section, after setting the variables and before C++'s
 * constructors. It is no function, so it has no return. */
__attribute__((naked, used, section(".init5"))) static void before_constructors(void)
{
    __asm__ volatile("call %x0" : : "i"(stir_the_dice));
}

/* A move at tic-tac-toe would call the lights back to it, so a computer that begins moves first. */
static void open_first_tab(void)
{
    app_input_arrived(FROM_KEYPAD);
    reactions_catch_up();
    cues_cut();
    guest_open(0);
}

__attribute__((OS_main)) int main(void)
{
    hal_init(); /* early, so that the guard can speak if there is no room for the rest */
    guard_start();
    hal_watchdog_feed(); /* the sum takes 18 ms, and simavr heeds a new time-out only from here */
    first_tab_identify();
    loop_start();
    if (START_IN_MY_GAME) {
        open_first_tab();
    }
    for (;;) {
        loop_pass();
    }
}
