/* The simulator as a filter. */
#include "sim/filter.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "sim/fail.h"
#include "sim/files/eeprom_file.h"
#include "sim/files/text.h"
#include "sim/parts/guard.h"
#include "sim/parts/uart.h"
#include "sim/parts/uno.h"
#include "sim/run.h"
#include "sim/stop.h"

#define START_TIME   MILLISECONDS(600) /* the computer may have the first move */
#define FIRST_WAIT   SECONDS(3)        /* enough for a bootloader */
#define LONGEST_WAIT SECONDS(90)       /* the longest reply is a demo of 60 moves */

/* With no prompt to go by: the silence that ends a reply, and the last reply. */
#define PAUSE      MILLISECONDS(100)
#define LAST_PAUSE SECONDS(2)

enum { EXIT_BAD_INPUT = 2 };

static const char refusal[] = "error: ";

static struct {
    size_t column;
    bool may_be_refusal; /* so far as the line has come */
    unsigned refused_lines;
    unsigned first_refused;
    unsigned last_refused;
} output = {.may_be_refusal = true};

static struct {
    char bytes[4096];
    size_t count;
    size_t next;
    bool has_begun;
    unsigned lines;
    int status;
} input;

static void note_refusal(void)
{
    if (input.lines != output.last_refused) {
        output.first_refused = output.refused_lines++ == 0 ? input.lines : output.first_refused;
        output.last_refused = input.lines;
    }
}

static void print_byte(uint8_t byte)
{
    putchar(byte);
    if (byte == '\n') {
        output.column = 0;
        output.may_be_refusal = true;
    } else if (output.may_be_refusal) {
        output.may_be_refusal = (char)byte == refusal[output.column++];
        if (output.may_be_refusal && output.column == strlen(refusal)) {
            output.may_be_refusal = false;
            note_refusal();
        }
    }
}

/* At any rate but the console's, the port is some other program's. */
static bool has_no_prompt(void)
{
    return guard_is_lenient() || uart_has_other_rate();
}

/* A program that never pauses gets a second more than the pause. */
static bool await_pause(ticks_t pause)
{
    ticks_t arrived = timeline_now();
    for (ticks_t waited = 0;
         waited < pause || (run_quiet_time() < pause && waited < pause + SECONDS(1));
         waited = timeline_now() - arrived) {
        if (!run_board(MILLISECONDS(1))) {
            return false;
        }
        arrived = uart_unsent() > 0 ? timeline_now() : arrived;
    }
    return true;
}

static bool await_prompt(void)
{
    const ticks_t began = timeline_now();
    while (!run_is_at_prompt()) {
        if (!run_board(MILLISECONDS(1))) {
            return false;
        }
        if (timeline_now() - began > (input.lines > 0 ? LONGEST_WAIT : FIRST_WAIT)) {
            fflush(stdout);
            complain("the firmware gave no prompt; for a program that has none, use --lenient");
            input.status = EXIT_FAILURE;
            return false;
        }
    }
    return true;
}

/* Whoever is writing may wait for our output, and may never come back: flush and save first. */
static void await_input(void)
{
    struct pollfd source = {.fd = STDIN_FILENO, .events = POLLIN};
    fflush(stdout);
    if (poll(&source, 1, 200) == 0) {
        uno_finish_saving();
        eeprom_file_save();
        fflush(stdout);
        while (stop_signal() == 0 && poll(&source, 1, 200) == 0) {
        }
    }
}

static int next_byte(void)
{
    if (input.next == input.count) {
        await_input();
        const ssize_t count =
            stop_signal() == 0 ? read(STDIN_FILENO, input.bytes, sizeof input.bytes) : 0;
        if (count < 0 && errno != EINTR) {
            complain("cannot read the input: %s", strerror(errno));
            input.status = EXIT_BAD_INPUT;
        }
        if (count <= 0) {
            return EOF;
        }
        if (!input.has_begun && text_is_utf16((span_t){input.bytes, (size_t)count})) {
            complain("the input is UTF-16; save it as UTF-8 or ASCII");
            input.status = EXIT_BAD_INPUT;
            return EOF;
        }
        input.count = (size_t)count;
        input.next = 0;
        input.has_begun = true;
    }
    return (unsigned char)input.bytes[input.next++];
}

/* Sends one line, whatever its ending. Returns false if there was none left. */
static bool send_line(void)
{
    static char line[TEXT_LONGEST_LINE + 1];
    static bool follows_cr;
    size_t length = 0;

    int byte = next_byte();
    if (follows_cr && (byte == '\n' || byte == '\0')) {
        if (has_no_prompt()) {
            run_send(&(char){(char)byte}, 1);
        }
        byte = next_byte();
    }
    for (; byte != EOF && byte != '\r' && byte != '\n'; byte = next_byte()) {
        if (length == TEXT_LONGEST_LINE) {
            complain("an input line is too long: the limit is %d bytes", TEXT_LONGEST_LINE);
            input.status = EXIT_BAD_INPUT;
            return false;
        }
        line[length++] = (char)byte;
    }
    follows_cr = byte == '\r';
    if (byte == EOF && (length == 0 || stop_signal() != 0 || input.status != EXIT_SUCCESS)) {
        return false;
    }
    /* Someone else's program may care which ending it gets. */
    line[length++] = has_no_prompt() && !follows_cr ? '\n' : '\r';
    input.lines++;
    return run_send(line, length);
}

static void feed_lines(void)
{
    run_board(START_TIME);
    while ((has_no_prompt() ? await_pause(PAUSE) : await_prompt()) && !ferror(stdout) &&
           send_line()) {
    }
    if (has_no_prompt()) {
        await_pause(LAST_PAUSE);
    }
}

int filter_run(bool is_strict)
{
    run_listen(print_byte);
    feed_lines();
    run_listen(NULL);

    if (stop_signal() == 0 && (fflush(stdout) != 0 || ferror(stdout))) {
        complain("cannot write the output: %s", strerror(errno));
        return EXIT_FAILURE;
    }
    if (is_strict && output.refused_lines > 0 && input.status == EXIT_SUCCESS) {
        complain("line %u was refused (%u of %u in all)", output.first_refused,
                 output.refused_lines, input.lines);
        input.status = EXIT_FAILURE;
    }
    return stop_signal() != 0 ? 128 + stop_signal() : input.status;
}
