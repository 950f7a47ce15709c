/* One ring of events with a place in it for each reader. */
#include "app/events.h"

#include "app/store.h"
#include "io/clock.h"

enum { RING_SIZE = 10 };

static struct {
    event_t ring[RING_SIZE];
    uint8_t next;
    uint8_t unread[READER_COUNT];
} self;

static event_t *add(event_kind_t kind, uint8_t subject)
{
    event_t *const event = &self.ring[self.next];
    self.next = self.next == RING_SIZE - 1 ? 0 : self.next + 1;
    for (uint8_t reader = 0; reader < READER_COUNT; reader++) {
        if (self.unread[reader] < RING_SIZE) {
            self.unread[reader]++;
        }
    }
    clock_wake_within(0); /* a reader's turn in this pass may be over */
    event->kind = kind;
    event->subject = subject;
    return event;
}

void events_announce(event_kind_t kind, const board_t *board, uint8_t subject, uint8_t detail)
{
    event_t *const event = add(kind, subject);
    event->detail = detail;
    event->board = *board;
}

void events_announce_score(const score_t *score, uint8_t place)
{
    if (has_console()) {
        add(EVENT_SCORE, place)->score = *score;
    }
}

void events_announce_trace(text_t text, char subject)
{
    if (store_setting(SETTING_TRACE) == TRACE_ON) {
        add(EVENT_TRACE, (uint8_t)subject)->trace = text;
    }
}

bool events_next(reader_t reader, event_t *event)
{
    const uint8_t unread = self.unread[reader];
    if (unread == 0) {
        return false;
    }
    *event = self.ring[(uint8_t)(self.next + RING_SIZE - unread) % RING_SIZE];
    self.unread[reader]--;
    return true;
}
