/* Decides what the console does next: finish a reply, tell an event, prompt, echo, or read. */
#include "console/console.h"

#include <assert.h>

#include "app/activity.h"
#include "app/app.h"
#include "app/dice.h"
#include "app/game.h"
#include "app/puzzles.h"
#include "app/store.h"
#include "console/commands.h"
#include "console/echo_guard.h"
#include "console/editor.h"
#include "console/print_events.h"
#include "console/print_selftest.h"
#include "console/printing.h"
#include "console/reply.h"
#include "hal/uart.h"
#include "io/clock.h"
#include "io/serial.h"
#include "services/power.h"

enum { NO_LINE_ENDING_MS = 3000, TYPING_BURST = 24 };

/* A line's round. Whatever else is printed takes TYPING back to PROMPT_DUE. */
typedef enum ONE_BYTE {
    PROMPT_DUE,
    TYPING,       /* the screen ends with the prompt, and some of the line */
    LINE_WAITING, /* finished; it runs once all that came before it has been told */
    WATCHING,     /* it began a demo, whose end the prompt waits for */
} state_t;

static struct {
    state_t state;
    uint8_t echoed; /* while TYPING, the characters of the line that the screen shows */
    bool has_work;
    bool has_advised;
    stopwatch_t since_byte;
} self;

static bool print_banner(uint8_t index)
{
    if (index == 0) {
        say(TEXT("Tic-tac-toe %. Type help for the commands.\n"));
        say_text(TEXT(VERSION));
    } else if (store_setting(SETTING_PLAYERS) != PLAYERS_PUZZLE) { /* whose event prints it */
        print_board(game_board());
    }
    return index == 0;
}

void console_init(void)
{
    reply_begin(print_banner);
}

static void leave_prompt(void)
{
    if (self.state == TYPING) {
        say_char('\n');
        self.state = PROMPT_DUE;
    }
}

/* Begins whatever wants saying without having been typed, on a fresh line. */
static bool speak_up(void)
{
    if (print_next_event() || print_next_report()) {
        leave_prompt();
    } else if (power_take_lost_input()) {
        leave_prompt();
        refuse(TEXT("was asleep, type that again\n"));
    } else if (!self.has_advised && !editor_has_seen_line_ending() && editor_length() > 0 &&
               deadline_has_passed(&self.since_byte, NO_LINE_ENDING_MS)) {
        self.has_advised = true;
        leave_prompt();
        say(TEXT("Press Enter, or choose a line ending in your serial monitor\n"));
    } else {
        return false;
    }
    return true;
}

static void prompt(void)
{
    if (game_board()->outcome == OUTCOME_OPEN) {
        say_icon(game_board()->mover);
    }
    say(TEXT("> "));
    self.state = TYPING;
    self.echoed = 0;
}

/* Brings the screen one step closer to the line as it stands. */
static bool echo_typing(void)
{
    if (self.echoed < editor_length()) {
        const char character = editor_text()[self.echoed++];
        say_char(character == EDITOR_NOT_TEXT ? '?' : character);
    } else if (self.echoed > editor_length()) {
        self.echoed--;
        say(TEXT("\b \b"));
    } else {
        return false;
    }
    return true;
}

static void refuse_non_text(void)
{
    const uint16_t code = editor_offender();
    refuse(TEXT("character 0x"));
    for (int8_t shift = code > UINT8_MAX ? 12 : 4; shift >= 0; shift -= 4) {
        const uint8_t digit = code >> shift & 0x0F;
        say_char((char)(digit < 10 ? '0' + digit : 'A' + digit - 10));
    }
    say(TEXT(" is not plain ASCII text\n"));
}

static void finish_line(line_status_t status)
{
    leave_prompt();
    app_input_arrived(FROM_CONSOLE);

    if (status == LINE_READY) {
        self.state = LINE_WAITING;
    } else if (status == LINE_TOO_LONG) {
        refuse(TEXT("the line is too long, the limit is 120 characters"));
        commands_end_refusal(editor_text());
    } else if (status == LINE_NOT_TEXT) {
        refuse_non_text();
    } else if (status == LINE_DAMAGED) {
        refuse(TEXT("input was lost, send less at a time\n"));
    }
}

static bool has_input(void)
{
    return power_port_is_ready() && hal_uart_has_input();
}

static bool read_byte(void)
{
    if (!has_input()) {
        return false;
    }
    stopwatch_start(&self.since_byte);
    /* Only the first byte's timing is used, so how a file's lines end cannot change a game. */
    if (power_note_byte()) {
        dice_note_input();
    }

    const int16_t byte = hal_uart_read();
    if (byte == HAL_UART_LOST) {
        editor_note_loss();
    } else {
        if (self.state == PROMPT_DUE && !editor_is_padding((uint8_t)byte)) {
            prompt(); /* more input does not wait for a save */
        }
        echo_guard_see((uint8_t)byte);
        const line_status_t status = editor_feed((uint8_t)byte);
        if (status != LINE_UNFINISHED) {
            finish_line(status);
        }
    }
    return true;
}

/* Lines typed during a demo wait for its end. Ctrl-C overtakes them and, as in a shell, throws
 * them away. */
static void look_for_ctrl_c(void)
{
    if (hal_uart_holds(EDITOR_CTRL_C)) {
        /* In an overflow, the Ctrl-C itself may be lost before we reach it. */
        int16_t byte = 0;
        while (byte >= 0 && byte != EDITOR_CTRL_C) {
            byte = hal_uart_read();
        }
        if (byte == HAL_UART_LOST) {
            editor_note_loss();
        }
        app_input_arrived(FROM_CONSOLE);
    }
}

static bool follow_line(void)
{
    switch (self.state) {
    case PROMPT_DUE:
        /* Whoever sees the prompt may close the port, and opening it again resets an Uno. */
        if (store_is_saving_scores()) {
            return read_byte();
        }
        prompt();
        break;
    case TYPING:
        return echo_typing() || read_byte();
    case LINE_WAITING:
        commands_run(editor_text());
        self.state = activity_current() == ACTIVITY_DEMO ? WATCHING : PROMPT_DUE;
        break;
    case WATCHING:
        look_for_ctrl_c();
        if (activity_current() == ACTIVITY_DEMO) {
            return false;
        }
        self.state = PROMPT_DUE;
        break;
    }
    return true;
}

/* Does one small job, and returns false if there was none. */
static bool step(void)
{
    if (reply_continue()) {
        return true;
    }
    if (speak_up() || puzzles_are_seeking()) { /* the prompt comes after a puzzle's board */
        return true;
    }
    const echo_t echo = echo_guard_poll();
    if (echo == ECHO_FOUND) {
        editor_feed(EDITOR_CTRL_C);
        self.state = PROMPT_DUE;
    }
    return echo == ECHO_NONE && follow_line();
}

/* One step for each pass keeps the keypad's wait short, however much there is to print. Only typing
 * is followed in bursts, which keeps pace with a paste at full speed. */
void console_poll(void)
{
    for (uint8_t steps = 0; steps < TYPING_BURST; steps++) {
        const uint8_t room = hal_uart_room();
        if (room < SERIAL_PIECE) {
            self.has_work = true;
            clock_wake_within(1);
            return;
        }
        self.has_work = step();
        assert(room - hal_uart_room() <= SERIAL_PIECE && !serial_has_open_blank());
        if (!self.has_work) {
            return;
        }
        if (self.state != TYPING) {
            break;
        }
    }
    clock_wake_within(0);
}

bool console_is_busy(void)
{
    return self.has_work || hal_uart_is_sending();
}
