/* The table of commands, and `help`, which prints it. */
#include "console/commands.h"

#include <string.h>

#include "console/reply.h"
#include "console/words.h"
#include "io/serial.h"

enum { ANY_NUMBER = UINT8_MAX, HELP_COLUMN = 26 };

typedef struct {
    text_t help; /* the name and a space, the arguments, a tab, and what it does */
    command_t *run;
    uint8_t fewest_arguments;
    uint8_t most_arguments;
} entry_t;

static command_t command_help;

static const FLASH entry_t commands[] = {
    {TABLE_TEXT("5 \tmove by cell, 1 to 9"), NULL, 0, 0},
    {TABLE_TEXT("1, 1\tmove by row and column"), NULL, 0, 0},
    {TABLE_TEXT("new \tstart a new game"), command_new, 0, 0},
    {TABLE_TEXT("undo \ttake your move back"), command_undo, 0, 0},
    {TABLE_TEXT("board \tprint the board"), command_board, 0, 0},
    {TABLE_TEXT("hint \trate every move"), command_hint, 0, 0},
    {TABLE_TEXT("go \tlet the computer move for you"), command_go, 0, 0},
    {TABLE_TEXT("demo \twatch the computer play itself"), command_demo, 0, 0},
    {TABLE_TEXT("set [NAME VALUE|defaults]\tlist or change the settings"), command_set, 0, 2},
    {TABLE_TEXT("name [SEAT] ABC\tname a player"), command_name, 1, 2},
    {TABLE_TEXT("scores [clear yes]\tlist or empty the highscores"), command_scores, 0, 2},
    {TABLE_TEXT("backup \tprint them as lines to paste back"), command_backup, 0, 0},
    {TABLE_TEXT("restore ABC POINTS WINS\tset one; 0 0 removes it"), command_restore, 3, 3},
    {TABLE_TEXT("morse TEXT\tprint and play Morse code"), command_morse, 1, ANY_NUMBER},
    {TABLE_TEXT("unmorse CODE\tread Morse code"), command_unmorse, 1, ANY_NUMBER},
    {TABLE_TEXT("shuffle N\t0 to N-1 in random order"), command_shuffle, 1, 1},
    {TABLE_TEXT("seed N\tmake random choices repeatable"), command_seed, 1, 1},
    {TABLE_TEXT("test \tcheck the wiring"), command_test, 0, 0},
    {TABLE_TEXT("info \tversion, board and free RAM"), command_info, 0, 0},
    {TABLE_TEXT("help \tthis list"), command_help, 0, 0},
};

#define TABLE_END (commands + COUNT_OF(commands))

static bool print_help_line(uint8_t index)
{
    const text_t help = commands[index].help;
    for (uint8_t column = say_field(help, '\t', 0); column <= HELP_COLUMN; column++) {
        say_char(' ');
    }
    say_field(help, '\t', 1);
    say_char('\n');
    return index + 1U < COUNT_OF(commands);
}

static void command_help(const char *arguments)
{
    (void)arguments;
    reply_begin(print_help_line);
}

/* Past the table's end if there is none of that name. */
static const FLASH entry_t *find(const char *word)
{
    const FLASH entry_t *command = commands;
    while (command < TABLE_END && (command->run == NULL || !word_is(word, command->help))) {
        command++;
    }
    return command;
}

void commands_end_refusal(const char *words)
{
    while (*words != '\0') {
        words = word_next(words);
        /* Sixty numbers or Morse signs fit in a line, and looking each up would hold the keys up.
         */
        if (is_capital(to_upper(*words)) && find(words) != TABLE_END) {
            say(TEXT("; a line takes one command"));
            break;
        }
    }
    say_char('\n');
}

static void run(const FLASH entry_t *command, const char *line)
{
    const char *const arguments = word_next(line);
    const uint8_t count = words_count(arguments);
    if (count >= command->fewest_arguments && count <= command->most_arguments) {
        command->run(arguments);
        return;
    }
    const bool are_too_few = count < command->fewest_arguments;
    refuse(TEXT("too % words, use: %"));
    say_text(are_too_few ? TEXT("few") : TEXT("many"));
    say_field(command->help, command->most_arguments == 0 ? ' ' : '\t', 0);
    commands_end_refusal(are_too_few ? "" : line);
}

static bool looks_like_a_move(const char *line)
{
    const char first = *line == '-' || *line == '+' ? line[1] : line[0];
    return (first >= '0' && first <= '9') || first == ',' || first == '(';
}

/* A line that was copied from a terminal may begin with an icon and '>'. */
static char *skip_prompts(char *line)
{
    while (line[0] == ' ' || line[0] == '>' || (line[0] != '\0' && line[1] == '>')) {
        line++;
    }
    return line;
}

void commands_run(char *line)
{
    reply_begin_line();
    line = skip_prompts(line);
    words_tidy(line);
    if (*line == '\0') {
        return;
    }
    if (looks_like_a_move(line)) {
        command_move(line);
        return;
    }
    const FLASH entry_t *const command = find(line);
    if (command != TABLE_END) {
        run(command, line);
    } else {
        refuse(TEXT("unknown command %, type help for the list\n"));
        say_word(line);
    }
}
