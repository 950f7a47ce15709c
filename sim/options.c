/* The command line. */
#include "sim/options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "sim/fail.h"

static const char usage[] =
    "Usage: tictactoe-sim [OPTION]... [HEX]\n"
    "Runs the tic-tac-toe firmware, or HEX, on a virtual Arduino Uno.\n"
    "\n"
    "In a terminal it shows a front panel. With piped input it feeds the lines to\n"
    "the serial console and prints the replies.\n"
    "\n"
    "  --board NAME      one of the boards below; by default the one in HEX's path,\n"
    "                    else uno\n"
    "  --script FILE     run a scenario as fast as possible, without a terminal\n"
    "  --pty             offer the serial port as a pseudo-terminal; print its path\n"
    "  --strict          with piped input, exit 1 if any line was refused\n"
    "  --lenient         for a program of your own: await no prompt, and only\n"
    "                    warn, once, of each of the toy's rules\n"
    "  --eeprom FILE     keep the EEPROM in FILE. The front panel and --pty default\n"
    "                    to $XDG_STATE_HOME/tictactoe/eeprom.bin\n"
    "  --seed N|random   seed the board's noise. Pipes and scripts default to 0\n"
    "  --vcd FILE        record the pins, for GTKWave or PulseView\n"
    "  --gdb PORT        wait for avr-gdb on 127.0.0.1:PORT\n"
    "  --bootloader HEX  start in this bootloader\n"
    "  --blank           load no program, so that avrdude can flash one\n"
    "  --help            print this text\n"
    "  --version         print the version\n"
    "\n"
    "Exit status: 0 success, 1 a failed script, a refused line under --strict or a\n"
    "board fault, 2 a bad option or file.\n";

static const struct option known[] = {
    {"board", required_argument, NULL, 'b'}, {"script", required_argument, NULL, 's'},
    {"pty", no_argument, NULL, 'p'},         {"eeprom", required_argument, NULL, 'e'},
    {"seed", required_argument, NULL, 'n'},  {"vcd", required_argument, NULL, 'v'},
    {"gdb", required_argument, NULL, 'g'},   {"bootloader", required_argument, NULL, 'l'},
    {"blank", no_argument, NULL, 'k'},       {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'V'},     {"strict", no_argument, NULL, 'S'},
    {"lenient", no_argument, NULL, 'L'},     {NULL, 0, NULL, 0},
};

uint64_t options_random_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec;
}

static uint32_t read_number(const char *flag, const char *text, uint32_t least, uint32_t most)
{
    char *end = NULL;
    errno = 0;
    const long long number = strtoll(text, &end, 10);
    if (errno != 0 || end == text || *end != '\0' || number < least || number > most) {
        fail("%s needs a number from %u to %u, not '%s'", flag, least, most, text);
    }
    return (uint32_t)number;
}

static const board_model_t *find_board(const char *name)
{
    char names[200] = "";
    for (size_t i = 0; i < board_model_count(); i++) {
        if (strcmp(name, board_model_at(i)->name) == 0) {
            return board_model_at(i);
        }
        snprintf(&names[strlen(names)], sizeof names - strlen(names), " %s",
                 board_model_at(i)->name);
    }
    fail("unknown board '%s'; use one of:%s (make run BOARD=NAME adds a new one)", name, names);
}

/* Whether `name` ends at `end` of the path, and is no part of a longer word, as uno is of bruno. */
static bool is_named_at(const char *path, size_t end, const char *name)
{
    if (strlen(name) > end) {
        return false;
    }
    const size_t start = end - strlen(name);
    return strncmp(&path[start], name, strlen(name)) == 0 && !isalpha((unsigned char)path[end]) &&
           (start == 0 || !isalpha((unsigned char)path[start - 1]));
}

/* The board that a path names last: uno-mono for both "uno/x-uno-mono.hex" and "uno-mono/x.hex". Of
 * two that end together, such as uno and xmas-uno, it is the longer. */
static const board_model_t *guess_board(const char *path)
{
    const board_model_t *best = NULL;
    for (size_t end = strlen(path); end > 0 && best == NULL; end--) {
        for (size_t i = 0; i < board_model_count(); i++) {
            const board_model_t *const board = board_model_at(i);
            if (is_named_at(path, end, board->name) &&
                (best == NULL || strlen(board->name) > strlen(best->name))) {
                best = board;
            }
        }
    }
    return best != NULL ? best : find_board("uno");
}

static void print_help(void)
{
    fputs(usage, stdout);
    puts("\nBoards:");
    for (size_t i = 0; i < board_model_count(); i++) {
        const board_model_t *const board = board_model_at(i);
        printf("  %-17s %s\n", board->name,
               !board->has_colour       ? "plain LEDs"
               : board->is_common_anode ? "red/green LEDs with a common anode"
                                        : "red/green LEDs with a common cathode");
    }
}

static void take(options_t *options, int option, const char *as_typed)
{
    switch (option) {
    case 'b':
        options->board = find_board(optarg);
        break;
    case 's':
        options->script = optarg;
        break;
    case 'p':
        options->wants_pty = true;
        break;
    case 'e':
        options->eeprom = optarg;
        break;
    case 'n':
        options->has_seed = true;
        options->seed = strcmp(optarg, "random") == 0
                            ? options_random_seed()
                            : read_number("--seed", optarg, 0, UINT32_MAX);
        break;
    case 'v':
        options->vcd = optarg;
        break;
    case 'g':
        options->gdb_port = (uint16_t)read_number("--gdb", optarg, 1, UINT16_MAX);
        break;
    case 'l':
        options->bootloader = optarg;
        break;
    case 'k':
        options->is_blank = true;
        break;
    case 'S':
        options->is_strict = true;
        break;
    case 'L':
        options->is_lenient = true;
        break;
    case 'h':
        print_help();
        exit(EXIT_SUCCESS);
    case 'V':
        puts("tictactoe-sim " VERSION);
        exit(EXIT_SUCCESS);
    case ':':
        fail("%s needs a value; see --help", as_typed);
    default:
        fail("unknown option %s; see --help", as_typed);
    }
}

options_t options_read(int argc, char **argv)
{
    options_t options = {0};
    for (int option = 0; (option = getopt_long(argc, argv, ":h", known, NULL)) != -1;) {
        const char letter[] = {'-', (char)optopt, '\0'};
        const bool is_long = strncmp(argv[optind - 1], "--", 2) == 0;
        take(&options, option, is_long ? argv[optind - 1] : letter);
    }
    if (argc - optind > 1) {
        fail("give one hex file, not both %s and %s", argv[optind], argv[optind + 1]);
    }
    options.hex = optind < argc ? argv[optind] : NULL;

    if (options.board == NULL) {
        options.board = guess_board(options.hex != NULL ? options.hex : "");
    }
    if (options.script != NULL && options.wants_pty) {
        fail("--script and --pty cannot be combined");
    }
    if (options.is_blank && (options.bootloader == NULL || options.hex != NULL)) {
        fail("--blank needs --bootloader, and no other hex file");
    }
    return options;
}
