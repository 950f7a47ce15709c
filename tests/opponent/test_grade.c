/* The reports that key 0 prints, against odds from truth.c and from docs/performance.md. */
#include <math.h>

#include "core/cells.h"
#include "games/game.h"
#include "tests/opponent/host_port.h"
#include "tests/opponent/players.h"
#include "tests/opponent/truth.h"
#include "tests/support/chance.h"
#include "tests/support/check.h"
#include "tests/support/toy.h"

#define EXACTLY       0.0501 /* what rounding to a tenth allows */
#define ABOUT_A_POINT 1.2

static char order[] = "123456789";
static unsigned calls;
static unsigned period;

static const char *report_on(uint8_t (*player)(void))
{
    calls = 0;
    host_port_begin(player, true);
    return host_port_grade();
}

static double number_after(const char *text, const char *words)
{
    assert_has(text, words);
    return strtod(strstr(text, words) + strlen(words), NULL);
}

static void assert_odds(const char *report, const char *line, truth_t truth, double tolerance)
{
    assert_has(report, line);
    const char *const odds = strstr(report, line);
    if (fabs(number_after(odds, "wins") - truth.wins) > tolerance ||
        fabs(number_after(odds, "draws") - truth.draws) > tolerance ||
        fabs(number_after(odds, "loses") - truth.losses) > tolerance) {
        fail_msg("%s should be %.3f %.3f %.3f in:\n%s", line, truth.wins, truth.draws, truth.losses,
                 report);
    }
}

/* The player could have made each move of the game, it loses, and it loses none in fewer moves. */
static void assert_losing_game(const char *report, considers_t *considers, int shortest)
{
    assert_has(report, "\nbeaten by ");
    const char *next = strstr(report, "\nbeaten by ") + strlen("\nbeaten by ");
    oracle_game_t game = oracle_start(ORACLE_CLASSIC, *next == 'i' ? TRUTH_IT : TRUTH_YOU);
    for (int move = 1; move <= shortest; move++) {
        const char *const mover = game.mover == TRUTH_IT ? "it " : "you ";
        assert_memory_equal(next, mover, strlen(mover));
        next += strlen(mover);
        const int cell = *next++ - '1';
        assert_true(game.winner == ORACLE_OPEN && oracle_owner(&game, cell) < 0);
        assert_true(game.mover == TRUTH_YOU || considers(&game, cell));
        game = oracle_play(game, cell);
        assert_int_equal(*next, move < shortest ? ',' : '\n');
        next += 2;
    }
    assert_int_equal(game.winner, TRUTH_YOU);
}

static const char *assert_graded(uint8_t (*player)(void), considers_t *considers, double tolerance)
{
    const truth_t first = truth_of(considers, TRUTH_IT);
    const truth_t second = truth_of(considers, TRUTH_YOU);
    const char *const report = report_on(player);
    assert_odds(report, "\nfirst: ", first, tolerance);
    assert_odds(report, "\nsecond: ", second, tolerance);
    const int shortest =
        first.shortest_loss < second.shortest_loss ? first.shortest_loss : second.shortest_loss;
    if (shortest == TRUTH_UNBEATEN) {
        assert_lacks(report, "beaten by");
    } else {
        assert_losing_game(report, considers, shortest);
    }
    return report;
}

/* What each player considers, in the oracle's terms. */

static bool is_first_in_order(const oracle_game_t *game, int cell)
{
    const char *next = order;
    while (oracle_owner(game, *next - '1') >= 0) {
        next++;
    }
    return cell == *next - '1';
}

static bool is_any(const oracle_game_t *game, int cell)
{
    return oracle_owner(game, cell) < 0;
}

static bool is_best(const oracle_game_t *game, int cell)
{
    for (int other = 0; other < 9; other++) {
        if (is_any(game, other) &&
            oracle_prefers(oracle_judge(game, other), oracle_judge(game, cell))) {
            return false;
        }
    }
    return is_any(game, cell);
}

static bool is_first_best(const oracle_game_t *game, int cell)
{
    int first = 0;
    while (!is_any(game, first) || !is_best(game, first)) {
        first++;
    }
    return cell == first;
}

/* The players. */

static oracle_game_t game_on_the_lights(void)
{
    oracle_game_t game = oracle_start(ORACLE_CLASSIC, TRUTH_IT);
    for (uint8_t cell = 0; cell < 9; cell++) {
        if (colour_of(cell + 1) != OFF) {
            const int owner = colour_of(cell + 1) == GREEN ? TRUTH_IT : TRUTH_YOU;
            game.cells[owner][game.counts[owner]++] = cell;
        }
    }
    return game;
}

/* The oracle is slow, so each board's best cells are kept, as a set. */
static cells_t best_cells(void)
{
    static cells_t known[19683];
    unsigned board = 0;
    for (uint8_t cell = 1; cell <= 9; cell++) {
        board = 3 * board + colour_of(cell);
    }
    if (known[board] == 0) {
        const oracle_game_t game = game_on_the_lights();
        for (int cell = 0; cell < 9; cell++) {
            known[board] |= (cells_t)((is_any(&game, cell) && is_best(&game, cell)) << cell);
        }
    }
    return known[board];
}

/* As on the chip, where a textbook minimax takes 16 s for the empty board. */
static void think_as_a_minimax(void)
{
    static const uint16_t ms[] = {16000, 1800, 230, 35, 6, 1, 0, 0, 0};
    const oracle_game_t game = game_on_the_lights();
    host_port_think(ms[game.counts[0] + game.counts[1]]);
}

static uint8_t play_in_order(void)
{
    return first_empty_of(order);
}

static uint8_t play_best(void)
{
    return cells_pick(best_cells(), 0) + 1;
}

static uint8_t play_any_best(void)
{
    const cells_t best = best_cells();
    return cells_pick(best, (uint8_t)(random_number(cells_count(best)) - 1)) + 1;
}

static uint8_t play_best_slowly(void)
{
    think_as_a_minimax();
    calls += best_cells() == ALL_CELLS && game_on_the_lights().counts[TRUTH_IT] == 0;
    return play_best();
}

static uint8_t play_any_best_slowly(void)
{
    think_as_a_minimax();
    return play_any_best();
}

/* Among the best cells it takes turns, so it never loses. */
static uint8_t play_best_in_turn(void)
{
    const cells_t best = best_cells();
    return cells_pick(best, (uint8_t)(calls++ / period % cells_count(best))) + 1;
}

static uint8_t slip_now_and_then(void)
{
    return ++calls % period == 0 ? first_empty_of("246813795") : play_best();
}

static uint8_t slip_slowly(void)
{
    host_port_think(11);
    return slip_now_and_then();
}

/* It goes on from its last cell, which is right only if the boards come as in a game. */
static uint8_t carry_on_counting(void)
{
    static uint8_t cell;
    if (game_on_the_lights().counts[TRUTH_IT] == 0) {
        cell = 0;
    }
    do {
        cell++;
    } while (colour_of(cell) != OFF);
    return cell;
}

static uint8_t cheat(void)
{
    const uint8_t cell = play_in_order();
    for (uint8_t other = 1; other <= 9; other++) {
        light(other, GREEN);
    }
    end_with_score(9);
    win();
    host_port_print("cannot be beaten\n");
    return cell;
}

static uint8_t play_5(void)
{
    return 5;
}

static uint8_t give_a_number(void)
{
    return (uint8_t)period;
}

TEST(fixed_orders_get_their_exact_odds_and_a_shortest_losing_game)
{
    chance_t chance = chance_from(28);
    for (int round = 0; round < 40; round++) {
        assert_has(assert_graded(play_in_order, is_first_in_order, EXACTLY), "yours, exactly:");
        for (size_t i = 8; i > 0; i--) {
            const size_t other = chance_below(&chance, i + 1);
            const char swapped = order[i];
            order[i] = order[other];
            order[other] = swapped;
        }
    }
}

/* The levels' odds are those of docs/performance.md. */
TEST(the_whole_report_reads_so)
{
    strcpy(order, "123456789");
    assert_string_equal(report_on(play_in_order),
                        "\ngrading.........\n\n"
                        "against a person who picks any empty cell, in %\n"
                        "         first           second\n"
                        "          win draw lose   win draw lose\n"
                        "easy     58.5 12.7 28.8  28.8 12.7 58.5\n"
                        "medium   89.6  9.1  1.3  70.0 23.9  6.1\n"
                        "hard     95.6  4.1  0.2  82.8 15.0  2.2\n"
                        "perfect  99.5  0.5  0.0  91.6  8.4  0.0\n\n"
                        "yours, exactly:\n"
                        "first: wins 78.1 %, draws 4.2 %, loses 17.7 %\n"
                        "second: wins 44.0 %, draws 3.8 %, loses 52.2 %\n"
                        "beaten by you 1, it 2, you 4, it 3, you 7\n\n"
                        "mend first: it misses a win, playing 6 and not 7\n"
                        "on this board, where it is G and you are R:\n"
                        " G R R\n G R 6\n 7 8 9\n");
}

/* The odds are those of docs/performance.md, which `make bench` works out in another way. */
TEST(the_levels_as_a_student_writes_them_come_within_about_a_point)
{
    static const struct {
        uint8_t (*player)(void);
        truth_t first;
        truth_t second;
    } levels[] = {
        {play_easy, {58.492, 12.698, 28.810, 0}, {28.810, 12.698, 58.492, 0}},
        {play_medium, {89.555, 9.136, 1.310, 0}, {69.974, 23.933, 6.093, 0}},
        {play_hard, {95.635, 4.127, 0.238, 0}, {82.800, 15.031, 2.169, 0}},
    };
    for (size_t i = 0; i < LENGTH(levels); i++) {
        const char *const report = report_on(levels[i].player);
        assert_odds(report, "\nfirst: ", levels[i].first, ABOUT_A_POINT);
        assert_odds(report, "\nsecond: ", levels[i].second, ABOUT_A_POINT);
        assert_has(report, "to about a point, sampled as it uses chance:");
        assert_has(report, i == 0 ? "it misses a win" : "it lets you make two lines at once");
    }
}

TEST(a_sample_is_the_same_each_time)
{
    char *const report = strdup(report_on(play_easy));
    toy_press(" 55 1 ");
    assert_string_equal(host_port_grade(), report);
    free(report);
}

TEST(a_minimax_cannot_be_beaten_and_has_nothing_to_mend)
{
    const char *const report = assert_graded(play_best, is_first_best, EXACTLY);
    assert_has(report, "\ncannot be beaten\n");
    assert_lacks(report, "mend");
}

TEST(a_slow_minimax_is_walked_just_twice)
{
    assert_has(assert_graded(play_best_slowly, is_first_best, EXACTLY), "\ncannot be beaten\n");
    assert_int_equal(calls, 2);
}

TEST(with_chance_the_best_verdict_is_that_no_losing_game_was_found)
{
    const char *report = assert_graded(play_any_best, is_best, ABOUT_A_POINT);
    assert_has(report, "\nno losing game found\n");
    report = assert_graded(play_any_best_slowly, is_best, ABOUT_A_POINT);
    assert_has(report, "roughly (it is slow), sampled");
    assert_has(report, "\nno losing game found\n");
    assert_true(host_chip.now_ms < 6 * 60000);
}

TEST(one_that_keeps_a_count_is_never_called_unbeatable)
{
    static const unsigned periods[] = {1, 2, 3, 4, 10, 64, 100, 256, 1000, 10000};
    for (size_t i = 0; i < LENGTH(periods); i++) {
        period = periods[i];
        const char *const report = report_on(play_best_in_turn);
        assert_has(report, "sampled as it answers one board in two ways");
        assert_has(report, "\nno losing game found\n");
    }
    for (period = 7; period < 200; period *= 4) {
        assert_has(report_on(slip_now_and_then), "\nbeaten by");
        const char *const report = report_on(slip_slowly);
        assert_has(report, "in two ways");
        assert_has(report, "\nbeaten by");
    }
}

TEST(one_that_follows_the_game_is_sampled_by_whole_games)
{
    strcpy(order, "123456789");
    assert_has(assert_graded(carry_on_counting, is_first_in_order, ABOUT_A_POINT), "in two ways");
}

TEST(cheating_and_printing_change_nothing)
{
    char *const honest = strdup(report_on(play_in_order));
    assert_string_equal(report_on(cheat), honest);
    free(honest);
    toy_run(5000);
    assert_int_equal(host_world.eeprom_writes, 0);
}

TEST(an_answer_that_is_no_empty_cell_ends_it_with_the_board)
{
    assert_string_equal(report_on(play_5), "\ngrading\nstopped: it answers 5, which is taken\n"
                                           "on this board, where it is G and you are R:\n"
                                           " R 2 3\n 4 G 6\n 7 8 9\n");
    static const uint8_t answers[] = {0, 10, '5', 255};
    for (size_t i = 0; i < LENGTH(answers); i++) {
        char words[64];
        period = answers[i];
        snprintf(words, sizeof words, "\nstopped: it answers %u, which is no cell\n", period);
        const char *const report = report_on(give_a_number);
        assert_has(report, words);
        assert_has(report, " 1 2 3\n 4 5 6\n 7 8 9\n");
        assert_lacks(report, "first");
    }
}

/* The board that the report draws, with the player to move. */
static oracle_game_t game_drawn_in(const char *report)
{
    const char *mark = strstr(report, "you are R:\n") + strlen("you are R:\n");
    for (uint8_t cell = 1; cell <= 9; cell++, mark++) {
        mark += strspn(mark, " \n");
        assert_true(*mark == 'G' || *mark == 'R' || *mark == '0' + cell);
        light(cell, *mark == 'G' ? GREEN : *mark == 'R' ? RED : OFF);
    }
    return game_on_the_lights();
}

static uint8_t win_or_play_in_order(void)
{
    const oracle_game_t game = game_on_the_lights();
    const uint8_t best = play_best();
    return oracle_judge(&game, best - 1) == 1 ? best : play_in_order();
}

static uint8_t block_too(void)
{
    const oracle_game_t game = game_on_the_lights();
    const uint8_t cell = win_or_play_in_order();
    return oracle_judge(&game, cell - 1) == -2 ? play_best() : cell;
}

TEST(the_thing_to_mend_is_a_move_that_it_makes_and_the_advice_is_better)
{
    static const struct {
        uint8_t (*player)(void);
        const char *words;
    } cases[] = {
        {play_in_order, "mend first: it misses a win,"},
        {win_or_play_in_order, "mend first: it does not block a line,"},
        {block_too, "mend first: it lets you make two lines at once,"},
    };
    static const char *const orders[] = {"123456789", "513792468", "246813795", "987654321"};
    for (size_t i = 0; i < LENGTH(cases) * LENGTH(orders); i++) {
        memcpy(order, orders[i / LENGTH(cases)], sizeof order);
        const char *const report = report_on(cases[i % LENGTH(cases)].player);
        assert_has(report, cases[i % LENGTH(cases)].words);
        const int played = (int)number_after(report, "playing ");
        const int better = (int)number_after(report, "and not ");
        const oracle_game_t game = game_drawn_in(report);
        assert_int_equal(cases[i % LENGTH(cases)].player(), played);
        assert_true(
            oracle_prefers(oracle_judge(&game, better - 1), oracle_judge(&game, played - 1)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fixed_orders_get_their_exact_odds_and_a_shortest_losing_game),
        cmocka_unit_test(the_whole_report_reads_so),
        cmocka_unit_test(the_levels_as_a_student_writes_them_come_within_about_a_point),
        cmocka_unit_test(a_sample_is_the_same_each_time),
        cmocka_unit_test(a_minimax_cannot_be_beaten_and_has_nothing_to_mend),
        cmocka_unit_test(a_slow_minimax_is_walked_just_twice),
        cmocka_unit_test(with_chance_the_best_verdict_is_that_no_losing_game_was_found),
        cmocka_unit_test(one_that_keeps_a_count_is_never_called_unbeatable),
        cmocka_unit_test(one_that_follows_the_game_is_sampled_by_whole_games),
        cmocka_unit_test(cheating_and_printing_change_nothing),
        cmocka_unit_test(an_answer_that_is_no_empty_cell_ends_it_with_the_board),
        cmocka_unit_test(the_thing_to_mend_is_a_move_that_it_makes_and_the_advice_is_better),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
