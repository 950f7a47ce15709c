/* Each step lasts a multiple of TAP_MS, which keeps every key clear of the manual's deadlines. */
#include "tests/model/steps.h"

#include <stdio.h>
#include <string.h>

#include "app/seats.h"
#include "app/store.h"
#include "console/console.h"
#include "hal/uart.h"
#include "loop.h"
#include "panel/screen.h"
#include "tests/support/check.h"
#include "tests/support/toy.h"

enum { TAP_MS = 120, KEY_UP_MS = 60, STRIDE_MS = 400 };

typedef enum {
    KEY,
    PAUSE,
    NEW_GAME,
    PICK_PLAYERS,
    NAME,
    RESTORE,
    CLEAR,
    LISTING,
    KEY_IN_LISTING,
    CUT,
} kind_t;

typedef struct {
    const char *label; /* also the key or the line */
    kind_t kind;
    uint32_t taps; /* how long it lasts */
    const char *name;
    unsigned score; /* the points, and the wins */
} step_t;

/* Key 1 stands for 2, 3, 7, 8 and 9 too. */
static const step_t steps[] = {
    {"1", KEY, .taps = 1},
    {"4", KEY, .taps = 1},
    {"5", KEY, .taps = 1},
    {"6", KEY, .taps = 1},
    {"*", KEY, .taps = 1},
    {"#", KEY, .taps = 1},
    {"0", KEY, .taps = 1},
    {"0 held", KEY, .taps = 3},
    {"* held", KEY, .taps = 10},
    {"1.2 s", PAUSE, .taps = 10},
    {"12 s", PAUSE, .taps = 100},
    {"32.4 s", PAUSE, .taps = 270},
    {"new", NEW_GAME, .taps = 1},
    {"set players 2", PICK_PLAYERS, .taps = 1},
    {"name 1 BO", NAME, .taps = 1, .name = "BO"},
    {"restore JO 0 0", RESTORE, .taps = 1, .name = "JO", .score = 0},
    {"restore ADA 4 4", RESTORE, .taps = 1, .name = "ADA", .score = 4},
    {"scores clear yes", CLEAR, .taps = 1},
    {"backup", LISTING, .taps = 1},
    {"# during a backup", KEY_IN_LISTING, .taps = 1},
    {"power cut", CUT, .taps = 1},
};

const size_t step_count = sizeof steps / sizeof steps[0];

const char *step_label(size_t step)
{
    return steps[step].label;
}

bool step_may_rename(size_t step)
{
    const kind_t kind = steps[step].kind;
    return kind == KEY ? steps[step].label[0] == '*' : kind != PAUSE && kind != CUT;
}

bool step_erases(size_t step)
{
    return steps[step].kind == CLEAR || (steps[step].kind == RESTORE && steps[step].score == 0);
}

static bool may_be_cut_later;

static bool is_busy(void)
{
    return hal_uart_has_input() || console_is_busy() || (may_be_cut_later && store_is_saving());
}

/* Like toy_run(), but for speed the toy oversleeps by up to STRIDE_MS whenever it is not busy. The
 * other tests see that it wakes on time. */
static void run(uint32_t ms)
{
    for (const uint32_t end = host_chip.now_ms + ms; host_chip.now_ms < end;) {
        if (!host_wait()) {
            continue;
        }
        loop_pass();
        if (!is_busy()) {
            host_chip.now_ms =
                host_chip.now_ms + STRIDE_MS < end ? host_chip.now_ms + STRIDE_MS : end;
            loop_pass();
        }
    }
}

static void press(model_t *model, char key, uint32_t ms)
{
    toy_set_key(key, true);
    run(ms - KEY_UP_MS);
    toy_set_key(key, false);
    run(KEY_UP_MS);
    model_press(model, key, ms - KEY_UP_MS);
    model_wait(model, KEY_UP_MS);
}

static void pass_time(model_t *model, uint32_t ms)
{
    run(ms);
    model_wait(model, ms);
}

static void send_line(const char *line)
{
    host_send(line, strlen(line));
    host_send("\r", 1);
}

static model_table_t toy_table(void)
{
    const scores_t *const scores = store_scores();
    model_table_t table = {.count = scores->count};
    for (int place = 0; place < table.count; place++) {
        const score_t *const score = &scores->entries[place];
        table.entries[place] =
            (model_entry_t){model_name(score->name.letters), score->points, score->wins};
    }
    return table;
}

/* What the toy and the model must agree on. */
typedef struct {
    bool is_asking;
    model_name_t seat;
    model_name_t name_if_left;
    unsigned waiting_wins;
    model_table_t table;
} facts_t;

enum { DESCRIPTION_SIZE = 512 };

static const char *describe(const facts_t *facts, char text[DESCRIPTION_SIZE])
{
    snprintf(text, DESCRIPTION_SIZE, "%s; X is \"%s\", or \"%s\" if left; %u waiting\n%s",
             facts->is_asking ? "asking" : "not asking", facts->seat.text, facts->name_if_left.text,
             facts->waiting_wins, table_backup(&facts->table));
    return text;
}

static const char *compare(const model_t *model)
{
    const bool is_asking = screen_current() == &screen_initials;
    const name_t *const seat = seats_name(PLAYER_1);
    const facts_t found = {is_asking, model_name(seat->letters),
                           model_name((is_asking ? seats_offered_name() : seat)->letters),
                           seats_waiting(PLAYER_1)->wins, toy_table()};
    const facts_t expected = {model->is_asking, model->seat,
                              model->is_asking ? model_name_if_left(model) : model->seat,
                              model->waiting_wins, model->table};
    if (found.is_asking == expected.is_asking && strcmp(found.seat.text, expected.seat.text) == 0 &&
        strcmp(found.name_if_left.text, expected.name_if_left.text) == 0 &&
        found.waiting_wins == expected.waiting_wins &&
        table_equals(&found.table, &expected.table)) {
        return NULL;
    }

    char texts[2][DESCRIPTION_SIZE];
    static char difference[sizeof texts + sizeof "the toy: the model: "];
    snprintf(difference, sizeof difference, "the toy: %sthe model: %s", describe(&found, texts[0]),
             describe(&expected, texts[1]));
    return difference;
}

/* A listing shows the table as it was when it began, whatever happens meanwhile. */
static const char *list(model_t *model, bool presses_a_key, uint32_t ms)
{
    model_list(model);
    const model_table_t listed = model->table;
    toy_output();
    host_chip.output[0] = '\0';
    send_line("backup");
    if (presses_a_key) {
        while (count_of(host_chip.output, "restore ") + count_of(host_chip.output, "no scores") ==
               0) {
            toy_run(1);
        }
        press(model, '#', ms);
    } else {
        pass_time(model, ms);
    }
    const char *const output = toy_output();
    const bool is_whole = strstr(output, table_backup(&listed)) != NULL &&
                          count_of(output, "restore ") == (unsigned)listed.count;
    return is_whole ? compare(model) : output;
}

static const char *cut(model_t *model, uint32_t ms)
{
    toy_reset_ram();
    loop_start();
    const model_table_t found = toy_table();
    if (!model_cut(model, &found)) {
        return table_backup(&found);
    }
    pass_time(model, ms);
    return compare(model);
}

const char *step_take(size_t step, model_t *model, bool is_last)
{
    may_be_cut_later = !is_last;
    const step_t *const what = &steps[step];
    const uint32_t ms = what->taps * TAP_MS;
    switch (what->kind) {
    case KEY:
        press(model, what->label[0], ms);
        return compare(model);
    case PAUSE:
        pass_time(model, ms);
        return compare(model);
    case LISTING:
    case KEY_IN_LISTING:
        return list(model, what->kind == KEY_IN_LISTING, ms);
    case CUT:
        return cut(model, ms);
    case NEW_GAME:
        model_new_game(model);
        break;
    case PICK_PLAYERS:
        model_pick_players(model);
        break;
    case NAME:
        model_name_seat(model, what->name);
        break;
    case RESTORE:
        model_restore(model, what->name, what->score, what->score);
        break;
    case CLEAR:
        model_clear_scores(model);
        break;
    }
    send_line(what->label);
    pass_time(model, ms);
    return compare(model);
}
