/* The commands for random numbers and for looking at the toy itself. */
#include "app/activity.h"
#include "app/dice.h"
#include "console/commands.h"
#include "console/editor.h"
#include "console/reply.h"
#include "hal/system.h"
#include "io/serial.h"
#include "services/wiring.h"

enum { LONGEST_SHUFFLE = 100 };

_Static_assert((int)LONGEST_SHUFFLE <= (int)EDITOR_CAPACITY, "the numbers must fit in the line");

static uint8_t shuffle_count;

/* No line is read until a reply is out, so the numbers can take the place of the typed one. */
static uint8_t *shuffled(void)
{
    return (uint8_t *)editor_text();
}

static bool print_number(uint8_t index)
{
    say_number(shuffled()[index]);
    const bool has_more = index + 1 < shuffle_count;
    say_char(has_more ? ' ' : '\n');
    return has_more;
}

void command_shuffle(const char *arguments)
{
    shuffle_count = (uint8_t)read_number(arguments, TEXT("count"), 1, LONGEST_SHUFFLE);
    if (!line_is_refused()) {
        random_shuffle(dice(), shuffled(), shuffle_count);
        reply_begin(print_number);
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
    say(TEXT("version %\nboard %\nleast free RAM % bytes\n"));
    say_text(TEXT(VERSION));
    say_text(wiring_board_name());
    say_number(hal_least_free_ram());
}
