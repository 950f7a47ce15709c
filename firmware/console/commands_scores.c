/* The commands for names and highscores. */
#include "app/seats.h"
#include "app/store.h"
#include "console/commands.h"
#include "console/printing.h"
#include "console/reply.h"
#include "console/words.h"
#include "io/serial.h"

/* Fills in an empty name, or refuses the word. */
static void read_name(const char *word, name_t *name)
{
    const uint8_t length = word_length(word);
    for (uint8_t i = 0; i < length; i++) {
        const char letter = to_upper(word[i]);
        if (!is_capital(letter)) {
            refuse(TEXT("a name is one to three letters A-Z, not %\n"));
            say_word(word);
            return;
        }
        if (i < NAME_LETTERS) {
            name->letters[i] = letter;
        }
    }
    if (length > NAME_LETTERS) {
        refuse(TEXT("a name has at most three letters, try %\n"));
        say_word(name->letters);
    }
}

void command_name(const char *arguments)
{
    player_t seat = seats_last_winner();
    if (words_count(arguments) == 2) {
        seat = (player_t)(read_number(arguments, TEXT("seat"), 1, PLAYER_COUNT) - 1);
        if (line_is_refused()) {
            return;
        }
        arguments = word_next(arguments);
    }
    if (seats_is_computer(seat)) {
        refuse(TEXT("seat 2 is the computer, set players 2 first\n"));
        return;
    }
    name_t name = {0};
    read_name(arguments, &name);
    if (!line_is_refused()) {
        seats_set_name(seat, &name);
        say(TEXT("% is %\n"));
        say_icon(seat);
        say_word(name.letters);
    }
}

/* Fills three blanks, and returns whether more entries follow. */
static bool say_entry(uint8_t place)
{
    const score_t *const score = &store_scores()->entries[place];
    say_word(score->name.letters);
    say_number(score->points);
    say_number(score->wins);
    const bool has_more = place + 1 < store_scores()->count;
    seats_hold_table(has_more); /* from a listing's first line to its last */
    return has_more;
}

static bool print_score_line(uint8_t index)
{
    if (index == 0) {
        say(TEXT("rank name points wins\n"));
    }
    say(TEXT("% % % %\n"));
    say_counting_from_1(index);
    return say_entry(index);
}

static bool print_backup_line(uint8_t index)
{
    say(TEXT("restore % % %\n"));
    return say_entry(index);
}

static void list(reply_piece_t *print_line)
{
    if (seats_has_named_claim()) {
        seats_settle_claim(); /* its win is already saved, so it belongs in the list */
    }
    if (store_scores()->count == 0) {
        say(TEXT("no scores yet\n"));
    } else {
        reply_begin(print_line);
    }
}

void command_scores(const char *arguments)
{
    if (*arguments == '\0') {
        list(print_score_line);
    } else if (word_is(arguments, TEXT("clear")) && word_is(word_next(arguments), TEXT("yes"))) {
        seats_clear_scores();
        say(TEXT("scores cleared\n"));
    } else {
        refuse(TEXT("to empty the table for good, type scores clear yes\n"));
    }
}

void command_backup(const char *arguments)
{
    (void)arguments;
    list(print_backup_line);
}

void command_restore(const char *arguments)
{
    score_t score = {0};
    const char *const points = word_next(arguments);
    read_name(arguments, &score.name);
    score.points = read_number(points, TEXT("points"), 0, UINT16_MAX);
    score.wins = read_number(word_next(points), TEXT("wins"), 0, UINT16_MAX);
    if (line_is_refused()) {
        return;
    }
    const scores_status_t status = seats_restore_score(&score);
    if (status == SCORES_IMPOSSIBLE) {
        refuse(TEXT("points must be from wins to 5 x wins\n"));
    } else if (status == SCORES_FULL) {
        refuse(TEXT("the table is full, remove a name with restore ABC 0 0\n"));
    }
}
