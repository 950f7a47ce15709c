/* The settings and scores in RAM, and their way to and from the journal. */
#include "app/store.h"

#include <stddef.h>

#include "core/record.h"
#include "flash.h"
#include "hal/leds.h"
#include "io/clock.h"
#include "io/journal.h"

static record_t record;
static const score_t *promised; /* in what is saved, but not yet in the table; or NULL */
static bool may_have_changed;
static bool has_unsaved_scores;

static bool decode(const uint8_t *bytes)
{
    return record_decode(&record, bytes);
}

/* What is saved is a copy, with the promise credited. Out of line, or main() would keep the copy.
 */
OUT_OF_LINE static bool encode(void)
{
    record_t saved = record;
    if (promised != NULL) {
        scores_credit(&saved.scores, promised);
    }
    return record_encode(&saved, journal_record());
}

void store_init(void)
{
    if (!journal_load(decode) || !decode(journal_record())) {
        record_reset(&record);
    }
    /* From here on the journal's copy is what a power cut would bring back. */
    encode();
}

bool store_poll(void)
{
    const bool has_saved = journal_poll();
    if (may_have_changed && !journal_is_saving()) {
        may_have_changed = false;
        if (encode()) {
            journal_begin_save();
        }
    }
    has_unsaved_scores &= store_is_saving();
    return has_saved;
}

bool store_is_saving_scores(void)
{
    return has_unsaved_scores;
}

OUT_OF_LINE bool store_is_saving(void)
{
    return may_have_changed || journal_is_saving();
}

static void touch(void)
{
    may_have_changed = true;
    clock_wake_within(1);
}

static bool is_fixed_by_board(setting_t setting)
{
    return setting == SETTING_MARKS && !hal_leds_have_colour();
}

uint8_t store_setting(setting_t setting)
{
    return is_fixed_by_board(setting) ? MARKS_BLINK : record.settings.values[setting];
}

settings_status_t store_set(setting_t setting, uint8_t value)
{
    if (is_fixed_by_board(setting)) {
        return value == MARKS_BLINK ? SETTINGS_OK : SETTINGS_NO_COLOUR;
    }
    const settings_status_t status = settings_check(&record.settings, setting, value);
    if (status == SETTINGS_OK) {
        record.settings.values[setting] = value;
        touch();
    }
    return status;
}

void store_set_defaults(void)
{
    settings_reset(&record.settings);
    touch();
}

const scores_t *store_scores(void)
{
    return &record.scores;
}

scores_t *store_edit_scores(void)
{
    touch();
    has_unsaved_scores = true;
    return &record.scores;
}

void store_promise(const score_t *score)
{
    if (score != promised) {
        store_edit_scores();
    }
    promised = score;
}

scores_status_t store_restore_score(const score_t *score)
{
    return scores_restore(store_edit_scores(), score);
}

void store_clear_scores(void)
{
    store_edit_scores()->count = 0;
}
