# The student's opponent, which only the sketch has, and `make grade`.

OPPONENT_SOURCES := $(sort $(wildcard firmware/opponent/*.c))
LEVEL_ODDS := $(BUILD)/tables/level_odds.h

ODDS_CC = $(SOLVER_CC) -I$(BUILD)/tables
$(eval $(call compile_rule,odds,ODDS_CC,need-host $(BOOK_TABLES)))

$(BUILD)/level-odds: $(call objects,odds,board/opponent/level_odds.c \
		$(addprefix firmware/core/,ai.c cells.c random.c rules.c) $(wildcard firmware/core/book*.c))
	$(Q)$(ODDS_CC) $(LDFLAGS) $^ -o $@

$(LEVEL_ODDS): $(BUILD)/level-odds
	$(Q)$< >$@

$(foreach kind,unit rig,$(call objects,$(kind),firmware/opponent/report.c)) \
	$(BUILD)/tidy/firmware/opponent/report.c.ok compile_commands.json: $(LEVEL_ODDS)
