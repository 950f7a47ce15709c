/* The random monkey. */
#include "tests/support/monkey.h"

#include "board/pins.h"
#include "sim/parts/chip.h"
#include "sim/parts/eeprom.h"
#include "sim/parts/keypad.h"
#include "sim/parts/leds.h"
#include "sim/parts/uart.h"
#include "sim/parts/uno.h"
#include "tests/support/chance.h"
#include "tests/support/check.h"
#include "tests/support/ledger.h"
#include "tests/support/rig.h"

static chance_t chance;
static monkey_counts_t counts;
static ledger_t promised; /* the latest table, and every entry that was announced since */

static uint32_t below(size_t bound)
{
    return chance_below(&chance, bound);
}

static unsigned count_lines_of(const char *cells, char mark)
{
    static const char lines[][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                    {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    unsigned count = 0;
    for (size_t i = 0; i < LENGTH(lines); i++) {
        count += cells[(int)lines[i][0]] == mark && cells[(int)lines[i][1]] == mark &&
                 cells[(int)lines[i][2]] == mark;
    }
    return count;
}

/* `text` starts at a board's top row. A board that was cut short passes. */
static void check_board(const char *text)
{
    char cells[10] = {0};
    for (size_t row = 0; row < 3; row++) {
        const size_t length = strcspn(text, "\n");
        if (text[length] == '\0' || length < 7 || length > 8) {
            return;
        }
        for (size_t column = 0; column < 3; column++) {
            cells[3 * row + column] = (char)(3 + 2 * column < length ? text[3 + 2 * column] : ' ');
        }
        text += length + 1;
        text += strncmp(text, "   -----\n", 9) == 0 ? 9 : 0;
    }
    const int lead = (int)count_of(cells, "X") - (int)count_of(cells, "O");
    if (strspn(cells, "XO ") != 9 || abs(lead) > 1 ||
        (count_lines_of(cells, 'X') > 0 && count_lines_of(cells, 'O') > 0)) {
        fail_msg("impossible board \"%s\"", cells);
    }
    counts.boards_checked++;
}

/* Returns whether there was any. */
static bool check_output(unsigned expected_banners)
{
    static const char heading[] = "\n   0 1 2\n";
    const char *const text = rig_output();
    assert_int_equal(count_of(text, "Tic-tac-toe"), expected_banners);
    for (const char *board = strstr(text, heading); board != NULL;
         board = strstr(board + 1, heading)) {
        check_board(board + strlen(heading));
    }
    ledger_add_announcements(&promised, text);
    counts.games_finished += count_of(text, "\ntally ");
    return text[0] != '\0';
}

static void press_keys(void)
{
    static const char keys[] = "123456789123456789123456789" KEYPAD_LEGEND;
    keypad_set_bounce(below(3) == 0 ? MILLISECONDS(below(25)) : 0, MILLISECONDS(1 + below(8)));
    for (uint32_t count = below(8) == 0 ? 2 + below(3) : 1; count > 0; count--) {
        keypad_set(keys[below(sizeof keys - 1)], true);
        rig_run(MICROSECONDS(below(40000)));
    }
    rig_run(MILLISECONDS(below(30) == 0 ? below(6000) : below(120)));
    for (const char *key = KEYPAD_LEGEND; *key != '\0'; key++) {
        keypad_set(*key, false);
    }
}

/* Nothing here lowers a score or changes an icon, which keeps the checks simple. */
static void type_line(void)
{
    static const char *const lines[] = {
        "1\r",
        "2\r",
        "3\r",
        "4\r",
        "5\r",
        "6\r",
        "7\r",
        "8\r",
        "9\r",
        "1\r4\r2\r5\r3\r",
        "new\r",
        "new\r",
        "new\r",
        "go\r",
        "go\rgo\rgo\r",
        "undo\r",
        "hint\r",
        "board\r",
        "help\r",
        "demo\r",
        "\003",
        "test\r",
        "info\r",
        "scores\r",
        "set\r",
        "shuffle 100\r",
        "morse sos\r",
        "unmorse .- / -\r",
        "name ADA\r",
        "name 2 BO\r",
        "set players 1\r",
        "set players 2\r",
        "set players puzzle\r",
        "set level easy\r",
        "set level perfect\r",
        "set rules three\r",
        "set rules misere\r",
        "set defaults\r",
        "set trace on\r",
        "set first 2\r",
        "sco",
        "\b\b",
        "\033[A",
        "1, 1\n",
    };
    rig_send(lines[below(LENGTH(lines))]);
}

static void send_garbage(void)
{
    for (uint32_t count = below(700); count > 0; count--) {
        uart_send(&(uint8_t){(uint8_t)below(256)}, 1);
    }
}

static void read_table(ledger_t *table)
{
    /* Wake the toy, and get past any demo, half-typed line or overflow. */
    for (int attempt = 0; attempt < 3; attempt++) {
        rig_send("\003");
        rig_run(MILLISECONDS(70));
        rig_settle();
    }
    check_output(0);

    table->count = 0;
    ledger_add_backup(table, rig_type("backup"));
}

/* Scores only grow, except that a full table drops its last name. */
static void audit_scores(void)
{
    static ledger_t table;
    read_table(&table);
    for (size_t i = 0; i < promised.count && table.count < LEDGER_TABLE_SIZE; i++) {
        const ledger_entry_t *const entry = &promised.entries[i];
        if (ledger_points_of(&table, entry->name) < entry->points) {
            fail_msg("%s has lost some of %ld points", entry->name, entry->points);
        }
    }
    /* Keep room in the table, or the exception above would swallow the check. */
    if (table.count > LEDGER_TABLE_SIZE / 2) {
        assert_has(rig_type("scores clear yes"), "scores cleared");
        table.count = 0;
    }
    promised = table;
    rig_run(LEDGER_SAFE_AFTER);
}

static void cut_power(bool during_a_save)
{
    if (during_a_save) {
        audit_scores();
        eeprom_cut_power_at(1 + below(8), EEPROM_TORN_TO_NOISE);
        rig_send(below(2) == 0 ? "set sound off\r" : "set sound on\r");
        rig_run(SECONDS(1));
        eeprom_cut_power_at(0, 0);
    }
    uno_set_power(false);
    check_output(0);
    ledger_drop_unsafe(&promised);
    uno_set_power(true);
    rig_run(MILLISECONDS(40));
    check_output(1);
    counts.power_cuts++;
}

/* On both faces at once. These keys cannot win another game. */
static void fiddle_with_initials(void)
{
    static const char keys[] = "4466555***00#1";
    static const char *const lines[] = {
        "backup\r",
        "scores\r",
        "help\r",
        "test\r",
        "demo\r",
        "\003",
        "\r",
        "morse e\r",
        "name 1 EVE\r",
        "name 2 BO\r",
        "new\r",
        "set sound off\r",
        "set sound on\r",
        "set players 2\r",
    };
    const char key = keys[below(sizeof keys - 1)];
    keypad_set(key, true);
    rig_run(MICROSECONDS(below(5000)));
    rig_send(below(3) == 0 ? lines[below(LENGTH(lines))] : "");
    rig_run(MILLISECONDS(below(6) == 0 ? 700 : 30));
    keypad_set(key, false);
    rig_run(MILLISECONDS(below(25) == 0 ? 9000 + below(25000) : 45 + below(400)));
}

/* A win with a name, then anything, then a cut. The win is in the table once, under the name that
 * was announced or else the seat's own. Only haste excuses its absence. */
static void win_and_cut_power(void)
{
    static ledger_t before;
    static ledger_t after;
    cut_power(false);
    audit_scores();
    before = promised;
    keypad_set_bounce(0, 0);
    rig_type("set defaults\rset players 2\rname 1 ADA\r1\r4\r2\r5");
    const ticks_t won_at = timeline_now();
    rig_press("3");
    rig_run(MILLISECONDS(below(2000)));
    ticks_t announced_at = 0;
    char announced[sizeof "ADA"] = "";
    for (uint32_t count = below(9); count > 0 && announced_at == 0; count--) {
        fiddle_with_initials();
        rig_settle();
        check_output(0);
        if (promised.count > before.count) {
            announced_at = timeline_now();
            memcpy(announced, promised.entries[before.count].name, sizeof announced);
        }
    }
    rig_run(MILLISECONDS(announced_at != 0 ? below(1600) : 0));
    const bool is_hasty = timeline_now() - won_at < LEDGER_SAFE_AFTER;
    const bool is_settled = announced_at != 0 && timeline_now() - announced_at >= LEDGER_SAFE_AFTER;
    cut_power(false);

    read_table(&after);
    assert_true((announced_at != 0 && ledger_differs_by(&before, &after, announced)) ||
                (!is_settled && ledger_differs_by(&before, &after, "ADA")) ||
                (is_hasty && ledger_differs_by(&before, &after, NULL)));
    counts.wins_checked++;
}

static void leave_alone(void)
{
    /* Otherwise the console, having been used, keeps the chip from powering down. */
    if (below(2) == 0) {
        cut_power(false);
    }
    /* Lines that wait behind a demo count as input when they are read. */
    do {
        rig_run(SECONDS(2));
    } while (check_output(0));
    rig_run(SECONDS(182));
    assert_true(leds_are_parked());
    counts.sleeps++;
}

monkey_counts_t monkey_play(ticks_t length, uint16_t seed)
{
    chance = chance_from(seed);
    counts = (monkey_counts_t){0};
    promised.count = 0;
    rig_output();

    for (const ticks_t end = timeline_now() + length; timeline_now() < end;) {
        const uint32_t roll = below(2000);
        if (roll < 1100) {
            press_keys();
        } else if (roll < 1915) {
            type_line();
        } else if (roll < 1930) {
            win_and_cut_power();
        } else if (roll < 1950) {
            send_garbage();
        } else if (roll < 1975) {
            audit_scores();
        } else if (roll < 1999) {
            cut_power(roll % 2 == 0);
        } else {
            leave_alone();
        }
        rig_run(MICROSECONDS(below(4) == 0 ? below(900000) : below(60000)));
        check_output(0);
    }
    win_and_cut_power();
    audit_scores();
    return counts;
}
