/* The commands for random numbers and for looking at the toy itself. */
#include "app/activity.h"
#include "app/dice.h"
#include "console/commands.h"
#include "console/reply.h"
#include "hal/system.h"
#include "io/serial.h"
#include "services/wiring.h"

enum { LONGEST_SHUFFLE = 100, NUMBERS_PER_PIECE = 25 };

static struct {
    uint8_t count;
    random_t dice_before;
} shuffle;

/* There is no RAM to keep the numbers in, so every piece throws a copy of the same dice again. */
static bool print_numbers(uint8_t index)
{
    uint8_t numbers[LONGEST_SHUFFLE];
    random_t copy = shuffle.dice_before;
    random_shuffle(&copy, numbers, shuffle.count);

    uint8_t next = index * NUMBERS_PER_PIECE;
    for (uint8_t left = NUMBERS_PER_PIECE; left > 0; left--) {
        say_number(numbers[next++]);
        if (next == shuffle.count) {
            say_char('\n');
            return false;
        }
        say_char(' ');
    }
    return true;
}

void command_shuffle(const char *arguments)
{
    shuffle.count = (uint8_t)read_number(arguments, TEXT("count"), 1, LONGEST_SHUFFLE);
    if (!line_is_refused()) {
        shuffle.dice_before = *dice();
        uint8_t numbers[LONGEST_SHUFFLE];
        random_shuffle(dice(), numbers, shuffle.count);
        reply_begin(print_numbers);
    }
}

void command_seed(const char *arguments)
{
    const uint16_t seed = read_number(arguments, TEXT("seed"), 0, UINT16_MAX);
    if (!line_is_refused()) {
        dice_seed(seed);
    }
}

void command_test(const char *arguments)
{
    (void)arguments;
    if (!activity_begin_selftest()) {
        refuse(TEXT("this build has no self-test\n"));
    }
}

void command_info(const char *arguments)
{
    (void)arguments;
    say(TEXT("version " VERSION "\nboard %\nleast free RAM % bytes\n"));
    say_text(wiring_board_name());
    say_number(hal_least_free_ram());
}
