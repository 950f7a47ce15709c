/* The self-test's reports as text. */
#include "console/print_selftest.h"

#include "console/printing.h"
#include "console/reply.h"
#include "core/cells.h"
#include "hal/leds.h"
#include "io/keyscan.h"
#include "io/serial.h"
#include "services/selftest.h"
#include "services/wiring.h"

static const FLASH text_t wordings[] = {
    [REPORT_BEGUN] = TABLE_TEXT("buzzer on %%. To end, hold a key for 2 s or press Enter\n"),
    [REPORT_LED] = TABLE_TEXT("LED %%, from %% to %%\n"),
    [REPORT_KEY] = TABLE_TEXT("key %, row %% and column %%\n"),
    [REPORT_RIBBON_GOOD] = TABLE_TEXT("the ribbon is the right way round\n"),
    [REPORT_RIBBON_REVERSED] = TABLE_TEXT("if that was key 1, the ribbon is reversed\n"),
    [REPORT_WRONG_KEY] = TABLE_TEXT("that was not key 1, which joins %% and %%\n"),
    [REPORT_STUCK_KEY] = TABLE_TEXT("key % is stuck, row %% and column %%\n"),
    [REPORT_SHORT] = TABLE_TEXT("%% and %% are shorted\n"),
    [REPORT_SILENT_LINE] = TABLE_TEXT("no key seen on %%; if you tried one, that wire is off\n"),
    [REPORT_ENDED] = TABLE_TEXT("ended\n"),
};

static report_t report;

/* Fills two blanks. */
OUT_OF_LINE static void say_pin(pin_label_t pin)
{
    say_char(pin.letter);
    say_number(pin.number);
}

static void say_line(uint8_t line)
{
    say_pin(wiring_keypad_pin(line));
}

static void say_led(void)
{
    const bool is_green = report.subject >= CELL_COUNT;
    const uint8_t cell = report.subject % CELL_COUNT;
    say_counting_from_1(cell);
    say_text(is_green ? TEXT(" green") : hal_leds_have_colour() ? TEXT(" red") : TEXT(""));
    say_pin(wiring_anode_pin(cell, is_green));
    say_pin(wiring_cathode_pin(cell, is_green));
}

static void say_lines_of(uint8_t key)
{
    say_line(key / HAL_KEYPAD_SIDE);
    say_line(HAL_KEYPAD_SIDE + key % HAL_KEYPAD_SIDE);
}

static bool tell(uint8_t index)
{
    say(TEXT("test: "));
    if (index > 0) {
        say(TEXT("press key 1, then every other key\n"));
        return false;
    }
    say(wordings[report.kind]);
    switch (report.kind) {
    case REPORT_BEGUN:
        say_pin(wiring_buzzer_pin());
        return true;
    case REPORT_LED:
        say_led();
        break;
    case REPORT_KEY:
    case REPORT_STUCK_KEY:
        say_char(wiring_key_legend(report.subject));
        say_lines_of(report.subject);
        break;
    case REPORT_WRONG_KEY:
        say_lines_of(0);
        break;
    case REPORT_SHORT:
        say_line(report.subject / KEYSCAN_LINES);
        say_line(report.subject % KEYSCAN_LINES);
        break;
    case REPORT_SILENT_LINE:
        say_line(report.subject);
        break;
    default:
        break;
    }
    return false;
}

bool print_next_report(void)
{
    if (!selftest_next_report(&report)) {
        return false;
    }
    reply_begin(tell);
    return true;
}
