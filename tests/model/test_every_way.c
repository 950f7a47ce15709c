/* Every sequence of up to four steps after a win, with the toy held to the model after each. */
#include "tests/model/snapshot.h"
#include "tests/model/steps.h"
#include "tests/support/check.h"
#include "tests/support/toy.h"

enum { MOST_STEPS = 4, WINNING_KEY_MS = 120, PAST_THE_END_MS = 1200 };

/* Where the walk stands before each step of the sequence that it is trying. */
static struct {
    snapshot_t toy;
    model_t model;
    size_t step;
} path[MOST_STEPS];

static void stand_at(int depth, const model_t *model)
{
    snapshot_take(&path[depth].toy);
    path[depth].model = *model;
    path[depth].step = 0;
}

static void fail_at(int depth, const char *difference)
{
    for (int i = 0; i <= depth; i++) {
        print_error("[%s] ", step_label(path[i].step));
    }
    fail_msg("\n%s", difference);
}

/* Depth first, and back to the start. Returns how many sequences it tried. */
static size_t walk_from(const model_t *start, int most_steps)
{
    size_t sequences = 0;
    stand_at(0, start);
    for (int depth = 0; path[0].step < step_count; sequences++) {
        const bool is_last = depth + 1 == most_steps;
        model_t model = path[depth].model;
        snapshot_restore(&path[depth].toy);
        const char *const difference = step_take(path[depth].step, &model, is_last);
        if (difference != NULL) {
            fail_at(depth, difference);
        }
        if (!is_last) {
            stand_at(++depth, &model);
            continue;
        }
        while (++path[depth].step == step_count && depth > 0) {
            depth--;
        }
    }
    snapshot_restore(&path[0].toy);
    return sequences;
}

static void try_every_way(const model_table_t *table, const char *seat, unsigned unnamed_wins,
                          uint32_t first_step_ms)
{
    toy_unbox();
    toy_type("set players 2\rset first 1");
    if (table->count > 0) {
        toy_type(table_backup(table));
    }
    if (seat[0] != '\0') {
        char line[16];
        snprintf(line, sizeof line, "name 1 %s", seat);
        toy_type(line);
    }
    for (unsigned i = 0; i < unnamed_wins; i++) {
        toy_type("1\r4\r2\r5\r3\rnew");
    }
    toy_press(" 14253");
    toy_run(first_step_ms - WINNING_KEY_MS);

    model_t model;
    model_win(&model, table, seat, unnamed_wins);
    model_wait(&model, first_step_ms);

    /* Short sequences go first, so that a failure is one of the shortest. */
    size_t sequences = 0;
    for (int most_steps = 1; most_steps <= MOST_STEPS; most_steps++) {
        sequences = step_count * (sequences + 1);
        assert_int_equal(walk_from(&model, most_steps), sequences);
    }
}

static const model_table_t no_names = {.count = 0};
static const model_table_t three_names = {{{{"KIM"}, 3, 3}, {{"ADA"}, 2, 2}, {{"JO"}, 2, 2}}, 3};

static const model_table_t *full_table(void)
{
    static model_table_t table;
    for (table.count = 0; table.count < MODEL_PLACES; table.count++) {
        table.entries[table.count] = (model_entry_t){{{'Q', (char)('A' + table.count)}}, 2, 2};
    }
    return &table;
}

TEST(with_no_name_and_an_earlier_win_waiting)
{
    try_every_way(&three_names, "", 1, PAST_THE_END_MS);
}

TEST(with_a_short_name)
{
    try_every_way(&three_names, "JO", 0, PAST_THE_END_MS);
}

TEST(with_a_full_name)
{
    try_every_way(&three_names, "ADA", 0, PAST_THE_END_MS);
}

TEST(with_a_name_that_pushes_another_out_of_a_full_table)
{
    try_every_way(full_table(), "ADA", 0, PAST_THE_END_MS);
}

TEST(with_one_letter_and_no_table_before_the_win_is_safe)
{
    try_every_way(&no_names, "J", 0, WINNING_KEY_MS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_name_and_an_earlier_win_waiting),
        cmocka_unit_test(with_a_short_name),
        cmocka_unit_test(with_a_full_name),
        cmocka_unit_test(with_a_name_that_pushes_another_out_of_a_full_table),
        cmocka_unit_test(with_one_letter_and_no_table_before_the_win_is_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
