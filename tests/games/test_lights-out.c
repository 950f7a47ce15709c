/* The rules of Lights Out. */
#include "tests/games/table.h"
#include "tests/support/check.h"

static void set_lights(const char *lights)
{
    table_start("11111");
    memcpy(table.lights, lights, sizeof table.lights);
}

TEST(a_key_flips_its_light_and_those_beside_it_and_only_darkness_wins)
{
    for (int lit = 0; lit < 1 << 9; lit++) {
        for (int key = 0; key < 9; key++) {
            char before[] = ".........";
            char after[] = ".........";
            for (int cell = 0; cell < 9; cell++) {
                const int steps_away = abs(cell / 3 - key / 3) + abs(cell % 3 - key % 3);
                before[cell] = ".R"[lit >> cell & 1];
                after[cell] = ".R"[(lit >> cell & 1) != (steps_away <= 1)];
            }
            set_lights(before);
            table_press((char[]){(char)('1' + key), '\0'});
            assert_string_equal(table.lights, after);
            assert_int_equal(table.notes, 1);
            assert_int_equal(table.wins, strchr(after, 'R') == NULL);
            assert_int_equal(table.losses, 0);
        }
    }
}

TEST(every_start_has_a_light_on_and_is_undone_by_its_own_presses)
{
    for (int number = 11111; number <= 99999; number++) {
        char throws[16];
        snprintf(throws, sizeof throws, "%d", number);
        if (strchr(throws, '0') == NULL) {
            table_start(throws);
            assert_has(table.lights, "R");
            assert_int_equal(table.wins + table.notes, 0);
            table_press(throws);
            assert_string_equal(table.lights, ".........");
        }
    }
}

TEST(other_keys_and_time_change_nothing)
{
    set_lights("R...R...R");
    table_press("0*ABCD");
    on_time(60000);
    assert_string_equal(table.lights, "R...R...R");
    assert_int_equal(table.notes + table.wins + table.losses, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_flips_its_light_and_those_beside_it_and_only_darkness_wins),
        cmocka_unit_test(every_start_has_a_light_on_and_is_undone_by_its_own_presses),
        cmocka_unit_test(other_keys_and_time_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
