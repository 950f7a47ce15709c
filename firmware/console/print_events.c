/* The app's events as text. */
#include "console/print_events.h"

#include "app/events.h"
#include "app/game.h"
#include "app/seats.h"
#include "app/store.h"
#include "console/printing.h"
#include "console/reply.h"
#include "core/ai.h"
#include "io/serial.h"

static const FLASH text_t reasons[REASON_NONE] = {
    [REASON_FORCED_WIN] = TABLE_TEXT("is the fastest win"),
    [REASON_BEST_DRAW] = TABLE_TEXT("is the best draw"),
    [REASON_SLOWEST_LOSS] = TABLE_TEXT("is the slowest loss"),
    [REASON_ANY_CELL] = TABLE_TEXT("is a random cell"),
    [REASON_WINS] = TABLE_TEXT("wins"),
    [REASON_BLOCKS] = TABLE_TEXT("blocks a line"),
    [REASON_CENTRE] = TABLE_TEXT("is the centre"),
    [REASON_MAKES_NO_LINE] = TABLE_TEXT("makes no line"),
    [REASON_LEAVES_TRAPS] = TABLE_TEXT("leaves the bad cells open"),
};

static event_t event;

static void print_move(void)
{
    if (event.detail != REASON_NONE && store_setting(SETTING_TRACE) == TRACE_ON) {
        say(TEXT("trace: chose % because it %\n"));
        say_counting_from_1(event.subject);
        say_text(reasons[event.detail]);
    }
    say(TEXT("% plays % (%, %)\n"));
    say_icon(rules_opponent(event.board.mover));
    say_counting_from_1(event.subject);
    say_coordinate(event.subject / SIDE);
    say_coordinate(event.subject % SIDE);
}

static void print_result(bool with_name)
{
    const player_t winner = (player_t)event.board.outcome;
    if (event.board.outcome == OUTCOME_DRAW) {
        say(TEXT("Draw"));
    } else {
        say(TEXT("% wins"));
        say_icon(winner);
        const name_t *const name = seats_name(winner);
        if (with_name && !name_is_empty(name)) {
            say(TEXT(" (%)"));
            say_word(name->letters);
        }
    }
    say_char('\n');
}

static bool tell_game_over(uint8_t index)
{
    if (index == 0) {
        print_result(true);
        say(TEXT("tally % %, % %, draws %\n"));
        for (player_t player = PLAYER_1; player < PLAYER_COUNT; player++) {
            say_icon(player);
            say_number(game_tally((outcome_t)player));
        }
        say_number(game_tally(OUTCOME_DRAW));
    } else if (event.detail == CREDIT_ASSISTED &&
               store_setting(SETTING_PLAYERS) != PLAYERS_PUZZLE) {
        say(TEXT("This win is not entered in the scores: it used undo, a hint or go\n"));
    } else if (event.detail == CREDIT_UNNAMED) {
        say(TEXT("Type name ABC to enter this win under your initials\n"));
    }
    return index == 0;
}

/* When the computer is about to move, the board waits for that. */
static void print_board_unless_answered(void)
{
    if (event.board.outcome != OUTCOME_OPEN || !seats_is_computer(event.board.mover)) {
        print_board(&event.board);
    }
}

static bool tell_move(uint8_t index)
{
    if (index == 0) {
        print_move();
    } else if (event.kind == EVENT_MOVE) {
        print_board_unless_answered();
    } else {
        print_board(&event.board);
        if (event.board.outcome != OUTCOME_OPEN) {
            print_result(false);
        }
    }
    return index == 0;
}

static bool tell_puzzle(uint8_t index)
{
    if (index == 0) {
        say(TEXT("puzzle: % wins in %\n"));
        say_icon(PLAYER_1);
        say_number(event.subject);
    } else {
        print_board(&event.board);
    }
    return index == 0;
}

static void print_score(void)
{
    const bool has_place = event.subject < SCORES_CAPACITY;
    say(has_place ? TEXT("% is now rank %, points %\n")
                  : TEXT("the table is full, so % waits unsaved, points %\n"));
    say_word(event.score.name.letters);
    if (has_place) {
        say_counting_from_1(event.subject);
    }
    say_number(event.score.points);
}

static bool tell(uint8_t index)
{
    switch (event.kind) {
    case EVENT_MOVE:
    case EVENT_DEMO_MOVE:
        return tell_move(index);
    case EVENT_GAME_OVER:
        return tell_game_over(index);
    case EVENT_PUZZLE:
        return tell_puzzle(index);
    case EVENT_SCORE:
        print_score();
        break;
    case EVENT_SETTING:
        print_setting((setting_t)event.subject);
        break;
    case EVENT_TRACE:
        say(TEXT("trace: "));
        say(event.trace);
        if (event.subject != 0) {
            say_char((char)event.subject);
        }
        say_char('\n');
        break;
    default:
        print_board_unless_answered();
        break;
    }
    return false;
}

bool print_next_event(void)
{
    while (events_next(READER_CONSOLE, &event)) {
        /* A typed hint has its own reply, and one on the keypad shows on the LEDs. A puzzle is
         * told when it has been found. */
        if (event.kind != EVENT_HINT && !(event.kind == EVENT_NEW_GAME && event.subject != 0)) {
            reply_begin(tell);
            return true;
        }
    }
    return false;
}
