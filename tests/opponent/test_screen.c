/* The game on # 2 5, and what the lights show of a grading, from the whole firmware. */
#include "core/ai.h"
#include "games/game.h"
#include "panel/tunes.h"
#include "tests/opponent/host_port.h"
#include "tests/opponent/players.h"
#include "tests/support/check.h"
#include "tests/support/toy.h"

static struct {
    uint32_t ms;             /* that its next move takes */
    void (*meanwhile)(void); /* what happens after each 100 of them */
    unsigned calls;
    char film[1024]; /* the different pictures that `watch` has seen, each followed by '|' */
    char key;
} player;

static uint8_t play_in_order(void)
{
    player.calls++;
    host_port_print("hm\n");
    while (player.ms > 0) {
        player.ms -= 100;
        host_port_think(100);
        if (player.meanwhile != NULL) {
            player.meanwhile();
        }
    }
    return first_empty_of("123456789");
}

static void watch(void)
{
    if (strstr(player.film, toy_leds()) == NULL) {
        const size_t length = strlen(player.film);
        snprintf(&player.film[length], sizeof player.film - length, "%s|", toy_leds());
    }
}

static void tap_the_key(void)
{
    player.meanwhile = NULL;
    player.ms = player.key == '0' ? 0 : player.ms;
    toy_set_key(player.key, true);
    host_port_think(60);
    toy_set_key(player.key, false);
}

static uint8_t play_perfectly(void)
{
    position_t position;
    rules_start(&position, RULES_CLASSIC, PLAYER_2);
    for (uint8_t cell = 0; cell < CELL_COUNT; cell++) {
        if (colour_of(cell + 1) != OFF) {
            position.board.marks[colour_of(cell + 1) == GREEN] |= cells_only(cell);
            position.moves++;
        }
    }
    host_port_think(1);
    watch();
    return cells_pick(ai_options(&position, LEVEL_PERFECT).cells, 0) + 1;
}

static uint8_t play_5(void)
{
    return 5;
}

static void begin(uint8_t (*choose_move)(void))
{
    memset(&player, 0, sizeof player);
    host_port_begin(choose_move, true);
}

/* The turn's cue and a result's recall come later than this after a move. */
static const char *leds_after(uint32_t ms)
{
    toy_run(ms);
    return toy_leds();
}

static bool hears_soon(tune_t tune)
{
    for (int ms = 0; ms < 100; ms++) {
        if (host_chip.buzzer_half_period_us == tune->pitch) {
            return true;
        }
        toy_run(1);
    }
    return false;
}

TEST(it_answers_after_a_pause_and_the_two_take_turns_at_beginning)
{
    begin(play_in_order);
    toy_press("5");
    assert_string_equal(toy_leds(), "... .R. ...");
    assert_string_equal(leds_after(400), "G.. .R. ...");
    assert_string_equal(host_port_output(), "hm\n");
    toy_press("9 4");
    toy_run(300);
    assert_true(hears_soon(tune_loss));
    assert_has(toy_film(2000), "GGG RR. ..R|");
    toy_press("7");
    assert_string_equal(leds_after(400), "G.. ... ...");
    toy_press("2 5 8  7");
    assert_string_equal(leds_after(1000), DARK);
}

TEST(a_win_gets_the_fanfare_and_no_place_in_the_highscores)
{
    begin(play_in_order);
    toy_press("7 8 ");
    toy_set_key('9', true);
    assert_true(hears_soon(tune_win));
    toy_set_key('9', false);
    toy_run(60000);
    assert_int_equal(host_world.eeprom_writes, 0);
    toy_press("#");
    assert_string_equal(leds_after(100), DARK);
    assert_lacks(toy_type("scores"), "wait");
}

TEST(a_quick_hand_loses_no_key_and_a_taken_cell_is_refused)
{
    begin(play_in_order);
    toy_press("59");
    assert_string_equal(toy_leds(), "G.. .R. ..R");
    toy_press(" 1");
    assert_has(toy_film(200), "AG. .R. ..R|");
    assert_string_equal(leds_after(500), "GG. .R. ..R");
    assert_int_equal(player.calls, 2);
}

TEST(a_light_runs_through_the_empty_cells_while_it_thinks_for_a_minute)
{
    begin(play_in_order);
    player.ms = 60000;
    player.meanwhile = watch;
    toy_press("5 ");
    assert_has(player.film, "a.. .R. ...|.a. .R. ...|..a .R. ...|... aR. ...|... .Ra ...|");
    assert_string_equal(leds_after(100), "G.. .R. ...");
    assert_string_equal(host_port_output(), "hm\n");
}

TEST(one_that_never_answers_is_stopped_and_the_toy_plays_on)
{
    begin(play_in_order);
    player.ms = 600000;
    toy_press("5 ");
    assert_in_range(600000 - player.ms, 60000, 65000);
    assert_has(host_port_output(),
               "stopped: it gives no answer in a minute\non this board, where it is G "
               "and you are R:\n 1 2 3\n 4 R 6\n 7 8 9\n");
    toy_run(1100);
    assert_has(host_port_grade(), "stopped: it gives no answer");
    player.ms = 0;
    toy_press(" 5");
    assert_string_equal(leds_after(400), "G.. ... ...");
}

TEST(while_it_thinks_a_cell_is_refused_0_grades_and_the_hash_leaves)
{
    static const struct {
        char key;
        const char *output;
        const char *leds;
    } cases[] = {
        {'9', "hm\n", "G.. .R. ..."},
        {'#', "hm\n\nstopped: a key was pressed\n", DARK},
        {'0', "\nfirst: wins", NULL},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        begin(play_in_order);
        player.ms = 5000;
        player.meanwhile = tap_the_key;
        player.key = cases[i].key;
        toy_press("5 ");
        assert_has(host_port_output(), cases[i].output);
        if (cases[i].leds != NULL) {
            assert_string_equal(leds_after(100), cases[i].leds);
        }
    }
}

TEST(the_hash_ends_a_grading)
{
    begin(play_in_order);
    player.ms = 5000;
    player.meanwhile = tap_the_key;
    player.key = '#';
    assert_string_equal(host_port_grade(), "\ngrading\nstopped: a key was pressed\n");
    toy_set_key('#', false);
    toy_press(" 5");
    assert_string_equal(toy_leds(), "... .R. ...");
    assert_int_equal(player.calls, 1);
}

TEST(a_taken_cell_ends_the_game_and_flashes)
{
    begin(play_5);
    toy_press("5");
    assert_has(toy_film(800), "... .A. ...|");
    assert_has(host_port_output(), "stopped: it answers 5, which is taken\n");
    toy_press(" 1");
    assert_string_equal(leds_after(400), "... .G. ...");
}

TEST(the_lights_play_the_losing_game_and_she_can_then_try_it)
{
    begin(play_in_order);
    toy_press("5 9 4  ");
    assert_has(host_port_grade(), "beaten by you 1, it 2, you 4, it 3, you 7\n");
    assert_has(toy_film(4500),
               "R.. ... ...|RG. ... ...|RG. R.. ...|RGG R.. ...|R.. R.. R..|... ... ...|");
    toy_press(" 51 4 ");
    assert_string_equal(toy_leds(), "RGG R.. ...");
}

TEST(a_bar_fills_meanwhile_and_the_fanfare_sounds_if_it_cannot_be_beaten)
{
    begin(play_perfectly);
    assert_has(host_port_grade(), "grading........");
    assert_has(player.film, "A.. ... ...|AA. ... ...|AAA ... ...|AAA A.. ...|AAA AA. ...|"
                            "AAA AAA ...|AAA AAA A..|AAA AAA AA.|AAA AAA AAA|");
    assert_true(hears_soon(tune_win));
    assert_string_equal(leds_after(3000), "GGG GGG GGG");
    toy_press("1");
    assert_string_equal(leds_after(1000), DARK);
}

TEST(it_wakes_from_sleep_to_the_same_game)
{
    begin(play_in_order);
    toy_press("5 ");
    toy_run(200000);
    assert_true(host_chip.is_powered_down);
    toy_press("9 ");
    toy_press("9 ");
    assert_string_equal(toy_leds(), "GG. .R. ..R");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_answers_after_a_pause_and_the_two_take_turns_at_beginning),
        cmocka_unit_test(a_win_gets_the_fanfare_and_no_place_in_the_highscores),
        cmocka_unit_test(a_quick_hand_loses_no_key_and_a_taken_cell_is_refused),
        cmocka_unit_test(a_light_runs_through_the_empty_cells_while_it_thinks_for_a_minute),
        cmocka_unit_test(one_that_never_answers_is_stopped_and_the_toy_plays_on),
        cmocka_unit_test(while_it_thinks_a_cell_is_refused_0_grades_and_the_hash_leaves),
        cmocka_unit_test(the_hash_ends_a_grading),
        cmocka_unit_test(a_taken_cell_ends_the_game_and_flashes),
        cmocka_unit_test(the_lights_play_the_losing_game_and_she_can_then_try_it),
        cmocka_unit_test(a_bar_fills_meanwhile_and_the_fanfare_sounds_if_it_cannot_be_beaten),
        cmocka_unit_test(it_wakes_from_sleep_to_the_same_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
