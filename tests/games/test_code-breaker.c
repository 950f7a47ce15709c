/* The rules of Code Breaker. */
#include "tests/games/code_breaker_model.h"
#include "tests/games/table.h"

/* Plays the round that has begun to its end. */
static clues_t crack(void)
{
    clues_t clues = {0};
    unsigned ruled_out = 0;
    for (bool is_cracked = false; !is_cracked;) {
        table_press(next_guess(&clues));
        is_cracked = note_verdict(&clues, table.lights);
        unsigned guessed = 0;
        for (int place = 0; place < 3; place++) {
            const unsigned cell = 1U << (clues.guesses[clues.count - 1][place] - '1');
            guessed |= cell;
            ruled_out |= clues.verdicts[clues.count - 1][place] == 'R' ? cell : 0;
        }
        assert_int_equal(table_cells('R'), ruled_out);
        assert_int_equal(table_cells('.'), 0777 & ~(guessed | ruled_out));
    }
    assert_int_equal(table.ending, LOW_SCORE);
    return clues;
}

TEST(every_code_comes_up_and_falls_to_reasoning_and_the_score_is_the_guesses)
{
    bool has_come_up[1000] = {false};
    table_start(1);
    for (int codes = 0, rounds = 0; codes < 9 * 8 * 7; rounds++, table_next_round()) {
        assert_true(rounds < 6000);
        const clues_t clues = crack();
        assert_int_equal(table.score, clues.count);
        const long code = strtol(clues.guesses[clues.count - 1], NULL, 10);
        codes += !has_come_up[code];
        has_come_up[code] = true;
    }
}

TEST(a_guess_gives_nothing_away_until_it_is_whole_and_clearing_it_is_free)
{
    for (uint16_t seed = 0; seed < 50; seed++) {
        table_start(seed);
        table_wait(1000);
        table_only('A');
        table_press("1190ABCD");
        table_wait(1000);
        assert_string_equal(table.lights, "A.......A");
        assert_int_equal(table.bests_spelt, 1);
        table_press("*");
        assert_string_equal(table.lights, UNLIT);
        const clues_t clues = crack();
        assert_int_equal(table.score, clues.count);
    }
}

TEST(a_verdict_outlasts_time_a_star_and_a_key_that_is_ruled_out)
{
    table_start(2);
    table_press("123");
    const table_t verdict = table;
    assert_int_not_equal(table_cells('R'), 0);
    table_wait(100000);
    table_press("*");
    table_press_cell(__builtin_ctz(table_cells('R')));
    assert_string_equal(table.lights, verdict.lights);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_code_comes_up_and_falls_to_reasoning_and_the_score_is_the_guesses),
        cmocka_unit_test(a_guess_gives_nothing_away_until_it_is_whole_and_clearing_it_is_free),
        cmocka_unit_test(a_verdict_outlasts_time_a_star_and_a_key_that_is_ruled_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
