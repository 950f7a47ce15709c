# The student's opponent, which only the sketch has, and `make grade`.

OPPONENT_SOURCES := $(sort $(wildcard firmware/opponent/*.c))
LEVEL_ODDS := $(BUILD)/tables/level_odds.h
OPPONENT_HEADERS := $(sort $(wildcard firmware/opponent/*.h)) $(LEVEL_ODDS)
OPPONENT_PORT := board/opponent/heartbeat.c board/opponent/port.cpp

ODDS_CC = $(SOLVER_CC) -I$(BUILD)/tables
$(eval $(call compile_rule,odds,ODDS_CC,need-host $(BOOK_TABLES)))

$(BUILD)/level-odds: $(call objects,odds,board/opponent/level_odds.c \
		$(addprefix firmware/core/,ai.c cells.c random.c rules.c) $(wildcard firmware/core/book*.c))
	$(Q)$(ODDS_CC) $(LDFLAGS) $^ -o $@

$(LEVEL_ODDS): $(BUILD)/level-odds
	$(Q)$< >$@

$(foreach kind,unit rig,$(call objects,$(kind),firmware/opponent/report.c)) \
	$(BUILD)/tidy/firmware/opponent/report.c.ok compile_commands.json: $(LEVEL_ODDS)

EXAMINER := $(BUILD)/examiner

$(EXAMINER): $(call objects,sim,board/opponent/examiner.c $(SIM_BOARD_SOURCES)) $(BOARD_MODEL_OBJECTS)
	$(Q)$(SIM_CC) $(LDFLAGS) $^ $(SIM_LIBS) -o $@

# A file's name is no text for make to expand.
unexport PLAYER
grade: $(BUILD)/tictactoe-sketch.zip $(EXAMINER) | need-avr
	@$(REQUIRE) sketch
	@board/opponent/grade.sh $^ $(BUILD)/grade $(call quote,$(call path,$(value PLAYER)))

.PHONY: grade
