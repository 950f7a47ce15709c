/* The rules of Echo. */
#include "tests/games/table.h"
#include "tests/support/check.h"

static uint16_t hertz_of[9];

/* The cells that light in red in the next `ms`. Each must come alone, after dark, with a note. */
static const char *watch(unsigned ms)
{
    static char cells[16];
    size_t count = 0;
    for (; ms > 0; ms -= 5) {
        const table_t before = table;
        on_time(5);
        const char *const red = strchr(table.lights, 'R');
        if (red != NULL && strcmp(table.lights, before.lights) != 0) {
            assert_string_equal(before.lights, ".........");
            assert_int_equal(count_of(table.lights, "."), 8);
            assert_int_equal(table.notes, before.notes + 1);
            hertz_of[red - table.lights] = table.hertz;
            cells[count++] = (char)('1' + (red - table.lights));
        }
    }
    cells[count] = '\0';
    return cells;
}

/* Plays the rounds up to that length without a slip. */
static void play(const char *sequence, int rounds)
{
    table_start(sequence);
    for (int length = 1; length <= rounds; length++) {
        char wanted[16];
        snprintf(wanted, sizeof wanted, "%.*s", length, sequence);
        assert_int_equal(table.wins + table.losses, 0);
        assert_string_equal(watch(8000), wanted);
        table_press(wanted);
    }
}

TEST(the_sequence_grows_by_one_until_eight_win)
{
    play("59911375", 8);
    assert_int_equal(table.wins, 1);
    assert_int_equal(table.losses, 0);
}

TEST(each_light_has_its_own_note_which_its_key_repeats_in_green)
{
    for (char cell[] = "11"; cell[0] <= '9'; cell[0]++) {
        play(cell, 1);
        const int index = cell[0] - '1';
        assert_int_equal(table.lights[index], 'G');
        assert_int_equal(table.notes, 2);
        assert_int_equal(table.hertz, hertz_of[index]);
        assert_true(index == 0 || hertz_of[index] > hertz_of[index - 1]);
    }
}

TEST(a_wrong_key_loses_wherever_it_comes_and_the_next_round_starts_short)
{
    static const char *const slips[] = {"5", "25", "245", "244", "4"};
    for (size_t i = 0; i < LENGTH(slips); i++) {
        play("246", 2);
        assert_string_equal(watch(8000), "246");
        table_press(slips[i]);
        assert_int_equal(table.losses, 1);
        assert_int_equal(table.wins, 0);
    }
    table_start("7");
    assert_string_equal(watch(8000), "7");
}

TEST(keys_count_only_in_the_players_turn_which_has_no_time_limit)
{
    play("381", 1);
    table_press("39");
    assert_string_equal(watch(1200), "3");
    table_press("39");
    assert_string_equal(watch(200000), "8");
    table_press("0*AD38");
    assert_int_equal(table.losses, 0);
    assert_string_equal(watch(8000), "381");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sequence_grows_by_one_until_eight_win),
        cmocka_unit_test(each_light_has_its_own_note_which_its_key_repeats_in_green),
        cmocka_unit_test(a_wrong_key_loses_wherever_it_comes_and_the_next_round_starts_short),
        cmocka_unit_test(keys_count_only_in_the_players_turn_which_has_no_time_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
