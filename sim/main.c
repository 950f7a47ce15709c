/* tictactoe-sim: builds the virtual board that the options ask for, and runs it. */
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "sim/debugger.h"
#include "sim/fail.h"
#include "sim/files/claims.h"
#include "sim/files/eeprom_file.h"
#include "sim/files/hex.h"
#include "sim/files/vcd.h"
#include "sim/filter.h"
#include "sim/options.h"
#include "sim/parts/eeprom.h"
#include "sim/parts/guard.h"
#include "sim/parts/uno.h"
#include "sim/pty.h"
#include "sim/script/script.h"
#include "sim/stop.h"
#include "sim/terminal_ui/terminal_ui.h"

typedef enum { MODE_FRONT_PANEL, MODE_PTY, MODE_FILTER, MODE_SCRIPT } run_mode_t;

/* Relative to the program, so that both a build and an installation can be moved. */
static const char *find_firmware(const char *board)
{
    static char path[2 * PATH_MAX];
    char program[PATH_MAX];
    if (realpath("/proc/self/exe", program) == NULL) {
        fail("cannot tell where the firmware is; give the hex file's path");
    }
    const char *const folder = dirname(program);
    snprintf(path, sizeof path, "%s/%s/tictactoe.hex", folder, board);
    if (access(path, F_OK) != 0) {
        snprintf(path, sizeof path, "%s/../share/tictactoe/%s/tictactoe.hex", folder, board);
    }
    if (access(path, F_OK) != 0) {
        fail("found no firmware for %s; run 'make BOARD=%s', or give the hex file's path", board,
             board);
    }
    return path;
}

static void tell_what_was_left_out(const char *path)
{
    if (hex_left_out() != NULL) {
        complain("%s: only the flash is loaded; left out: %s", path, hex_left_out());
    }
}

static void load_flash(const options_t *options, uno_config_t *config)
{
    text_error_t error;
    memset(config->flash, 0xFF, sizeof config->flash);
    if (options->bootloader != NULL) {
        if (!hex_parse_bootloader(text_read_file(options->bootloader, "bootloader"), config->flash,
                                  &config->boot_address, &error)) {
            text_fail(options->bootloader, &error);
        }
        tell_what_was_left_out(options->bootloader);
    }
    if (!options->is_blank) {
        const char *const path =
            options->hex != NULL ? options->hex : find_firmware(options->board->name);
        const uint32_t end = options->bootloader != NULL ? config->boot_address : FLASH_SIZE;
        if (!hex_parse_program(text_read_file(path, "hex file"), config->flash, end, &error)) {
            text_fail(path, &error);
        }
        tell_what_was_left_out(path);
        claims_add(path, "hex file");
    }
}

static run_mode_t choose_mode(const options_t *options)
{
    const run_mode_t mode = options->script != NULL ? MODE_SCRIPT
                            : options->wants_pty    ? MODE_PTY
                            : isatty(STDIN_FILENO)  ? MODE_FRONT_PANEL
                                                    : MODE_FILTER;
    if (mode == MODE_FRONT_PANEL && !isatty(STDOUT_FILENO)) {
        fail("the front panel needs a terminal for its output; pipe commands in, or use --script");
    }
    if (options->gdb_port != 0 && mode != MODE_FRONT_PANEL && mode != MODE_PTY) {
        fail("--gdb works with the front panel or with --pty");
    }
    if (options->is_strict && mode != MODE_FILTER) {
        fail("--strict works with piped input");
    }
    return mode;
}

static int run(run_mode_t mode, const options_t *options)
{
    switch (mode) {
    case MODE_FRONT_PANEL:
        return terminal_ui_run();
    case MODE_PTY:
        return pty_run();
    case MODE_FILTER:
        return filter_run(options->is_strict);
    default:
        return script_run();
    }
}

static void warn(const char *line)
{
    complain("%s", line);
}

static void open_outputs(const options_t *options, bool is_live)
{
    claims_add(options->bootloader, "bootloader");
    claims_add(options->script, "script");
    if (options->eeprom != NULL || is_live) {
        eeprom_file_open(options->eeprom);
    }
    if (options->vcd != NULL) {
        claims_add(eeprom_file_default_path(), "front panel's EEPROM file");
        vcd_open(options->vcd);
    }
}

int main(int argc, char **argv)
{
    claims_hold_standard_streams();
    const options_t options = options_read(argc, argv);
    const run_mode_t mode = choose_mode(&options);
    const bool is_live = mode == MODE_FRONT_PANEL || mode == MODE_PTY;

    static uno_config_t config;
    config.model = options.board;
    config.noise_seed = options.has_seed || !is_live ? options.seed : options_random_seed();
    config.on_warning = options.is_lenient ? warn : NULL;
    load_flash(&options, &config);
    uno_create(&config);
    if (mode == MODE_SCRIPT) {
        script_load(options.script);
    }

    stop_catch_signals();
    open_outputs(&options, is_live);
    uno_set_power(true);
    if (options.gdb_port != 0) {
        debugger_listen(options.gdb_port);
    }

    const int status = run(mode, &options);

    /* A script has already reported its fault, with the line. */
    const bool fault_is_told = mode == MODE_SCRIPT && guard_fault() != NULL;
    const bool is_recorded = vcd_close();
    eeprom_cut_power_at(0, 0);
    uno_finish_saving();
    eeprom_file_save();
    if (guard_fault() != NULL && !fault_is_told) {
        complain("%s", guard_fault());
    }
    if (options.hex != NULL && guard_fault_is_a_rule()) {
        complain("this board is %s: if the hex is for another, name that with --board; for a "
                 "program of your own, try --lenient",
                 options.board->name);
    }
    const bool is_good = !eeprom_file_is_behind() && is_recorded && guard_fault() == NULL;
    return status == EXIT_SUCCESS && !is_good ? EXIT_FAILURE : status;
}
