/* The commands that play. What they change is printed from its event, as for the keypad. */
#include "app/activity.h"
#include "app/game.h"
#include "app/store.h"
#include "console/commands.h"
#include "console/printing.h"
#include "console/reply.h"
#include "console/words.h"
#include "core/book.h"
#include "io/serial.h"

/* A copy, because the keypad may move while the hint is being printed. */
static struct {
    position_t position;
    uint8_t best_cell;
} hint;

static void explain(match_status_t status)
{
    if (status == MATCH_IS_OVER) {
        refuse(TEXT("the game is over, type new for another\n"));
    } else if (status == MATCH_NOTHING_TO_UNDO) {
        refuse(TEXT("nothing to undo\n"));
    }
}

/* Leaves just the numbers of "1,1" or "(1, 1)", and returns how many commas there were. */
static uint8_t strip_punctuation(char *line)
{
    uint8_t commas = 0;
    for (char *next = line; *next != '\0'; next++) {
        if (*next == ',') {
            commas++;
        }
        if (*next == ',' || *next == '(' || *next == ')') {
            *next = ' ';
        }
    }
    words_tidy(line);
    return commas;
}

/* Meaningless after a refusal. */
static uint8_t read_cell(char *line)
{
    const uint8_t commas = strip_punctuation(line);
    const uint8_t count = words_count(line);
    if (count > 2 || count <= commas) {
        refuse(TEXT("too % numbers, use a cell (5) or a row and column (1, 1)\n"));
        say_text(count > 2 ? TEXT("many") : TEXT("few"));
        return NO_CELL;
    }

    if (count == 1) {
        return (uint8_t)(read_number(line, TEXT("cell"), 1, CELL_COUNT) - 1);
    }
    const uint8_t origin = store_setting(SETTING_ORIGIN);
    const uint8_t highest = (uint8_t)(origin + SIDE - 1);
    const uint8_t row = (uint8_t)read_number(line, TEXT("row"), origin, highest);
    const uint8_t column = (uint8_t)read_number(word_next(line), TEXT("column"), origin, highest);
    return (uint8_t)((row - origin) * SIDE + column - origin);
}

void command_move(char *line)
{
    const uint8_t cell = read_cell(line);
    if (line_is_refused()) {
        return;
    }
    const match_status_t status = game_move(cell, FROM_CONSOLE);
    if (status == MATCH_CELL_TAKEN) {
        refuse(TEXT("cell % is taken\n"));
        say_counting_from_1(cell);
    }
    explain(status);
}

void command_new(const char *arguments)
{
    (void)arguments;
    game_new(FROM_CONSOLE);
}

void command_undo(const char *arguments)
{
    (void)arguments;
    explain(game_undo());
}

void command_board(const char *arguments)
{
    (void)arguments;
    print_board(game_board());
}

void command_go(const char *arguments)
{
    (void)arguments;
    explain(game_go());
}

void command_demo(const char *arguments)
{
    (void)arguments;
    activity_begin_demo();
}

static bool print_hint_line(uint8_t index)
{
    const uint8_t cell = cells_pick(rules_empty_cells(&hint.position.board), index);
    if (cell == NO_CELL) {
        say(TEXT("best %\n"));
        say_counting_from_1(hint.best_cell);
        return false;
    }
    const verdict_t verdict = book_judge(&hint.position, cell);
    say(verdict.result == RESULT_DRAW  ? TEXT("% draw\n")
        : verdict.result == RESULT_WIN ? TEXT("% win %\n")
                                       : TEXT("% loss %\n"));
    say_counting_from_1(cell);
    if (verdict.result != RESULT_DRAW) {
        say_number(verdict.moves);
    }
    return true;
}

void command_hint(const char *arguments)
{
    (void)arguments;
    explain(game_hint(&hint.best_cell));
    if (!line_is_refused()) {
        hint.position = *game_position();
        reply_begin(print_hint_line);
    }
}
