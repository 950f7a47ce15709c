/* Usage: test_play [GAME BOARD HEX]
 * Plays each game on the hex as a child would, with only the lights and the keys. */
#include "sim/parts/buzzer.h"
#include "sim/parts/leds.h"
#include "sim/parts/uno.h"
#include "tests/support/check.h"
#include "tests/support/rig.h"

enum { ALL_LIT = 0777, ECHO_ROUNDS = 8 };

/* A bit for each LED that is lit in the next glance. */
static unsigned glance(void)
{
    const leds_meter_t start = leds_meter();
    rig_run(LEDS_GLANCE);
    unsigned lit = 0;
    for (uint8_t led = 0; led < LED_COUNT; led++) {
        lit |= (leds_look_since(&start, led) != '.' ? 1U : 0U) << led;
    }
    return lit;
}

/* The limit leaves room for a long fanfare, which comes before the next round. */
static unsigned next_picture(void)
{
    const ticks_t end = timeline_now() + SECONDS(60);
    while (glance() == 0) {
        assert_true(timeline_now() < end);
    }
    return glance();
}

/* Watches an ending's lights, and counts how often all the lights come on. */
static unsigned flashes(void)
{
    unsigned count = 0;
    bool was_lit = false;
    rig_run(MILLISECONDS(450)); /* the last picture */
    for (const ticks_t end = timeline_now() + MILLISECONDS(1100); timeline_now() < end;) {
        const bool is_lit = glance() == ALL_LIT;
        count += is_lit && !was_lit;
        was_lit = is_lit;
    }
    rig_run(MILLISECONDS(300));
    return count;
}

static void press_cell(int cell)
{
    rig_press((char[]){(char)('1' + cell), '\0'});
}

/* What that set of keys flips. */
static unsigned flipped_by(unsigned keys)
{
    unsigned cells = 0;
    for (int key = 0; key < LED_COUNT; key++) {
        for (int cell = 0; cell < LED_COUNT; cell++) {
            if ((keys >> key & 1) && abs(cell / 3 - key / 3) + abs(cell % 3 - key % 3) <= 1) {
                cells ^= 1U << cell;
            }
        }
    }
    return cells;
}

static void play_lights_out(void)
{
    for (int round = 0; round < 3; round++) {
        const unsigned lit = next_picture();
        unsigned keys = 0;
        while (flipped_by(keys) != lit) {
            keys++;
        }
        for (int key = 0; key < LED_COUNT; key++) {
            if (keys >> key & 1) {
                assert_int_equal(glance(), flipped_by(keys));
                press_cell(key);
                keys ^= 1U << key;
            }
        }
        assert_in_range(flashes(), 5, 7);
    }
}

/* Waits for darkness, and then for one light with a note. */
static int next_light(void)
{
    const ticks_t end = timeline_now() + SECONDS(1);
    while (glance() != 0) {
        assert_true(timeline_now() < end);
    }
    const unsigned lit = next_picture();
    assert_int_equal(__builtin_popcount(lit), 1);
    assert_int_not_equal(buzzer_hertz(), 0);
    return __builtin_ctz(lit);
}

static void play_echo(void)
{
    int sequence[ECHO_ROUNDS];
    for (int length = 1; length <= ECHO_ROUNDS; length++) {
        for (int i = 0; i < length - 1; i++) {
            assert_int_equal(next_light(), sequence[i]);
        }
        sequence[length - 1] = next_light();
        for (int i = 0; i < length; i++) {
            press_cell(sequence[i]);
        }
    }
    assert_in_range(flashes(), 5, 7);
    press_cell((next_light() + 1) % LED_COUNT);
    assert_int_equal(flashes(), 3);
    next_light();
}

static void play(const char *game, const char *board, const char *hex)
{
    rig_load(hex, board, 1);
    uno_set_power(true);
    rig_run(SECONDS(1));
    rig_press("#22 15");
    assert_string_equal(rig_marks(), "X...O....");
    rig_press("#24");
    if (strcmp(game, "echo") == 0) {
        play_echo();
    } else {
        play_lights_out();
    }
    rig_press("#");
    assert_string_equal(rig_marks(), "X...O....");
}

TEST(lights_out_is_won_again_and_again)
{
    play("lights-out", "uno", "build/uno/with-lights-out.hex");
    play("lights-out", "uno-mono", "build/uno-mono/with-lights-out.hex");
}

TEST(echo_is_won_and_lost)
{
    play("echo", "uno", "build/uno/with-echo.hex");
    play("echo", "uno-mono", "build/uno-mono/with-echo.hex");
}

TEST(a_plain_build_has_no_game)
{
    rig_start("uno", 1);
    rig_press("#2");
    assert_int_equal(glance(), 0007);
    rig_press("4 ");
    assert_int_equal(glance(), 0007);
}

static void the_given_hex_plays(void **state)
{
    char **const arguments = *state;
    play(arguments[1], arguments[2], arguments[3]);
}

int main(int count, char **arguments)
{
    if (count == 4) {
        const struct CMUnitTest tests[] = {
            cmocka_unit_test_prestate(the_given_hex_plays, arguments),
        };
        return cmocka_run_group_tests(tests, NULL, NULL);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lights_out_is_won_again_and_again),
        cmocka_unit_test(echo_is_won_and_lost),
        cmocka_unit_test(a_plain_build_has_no_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
