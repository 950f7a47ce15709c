# The sketch for the Arduino IDE. It always has every part, and its own tab switches them.

SKETCH_ZIP := $(BUILD)/tictactoe-sketch.zip

# The sketch's own main.c, heap.c and no_console.c take the place of some of the firmware's.
SKETCH_OWN_SOURCES := $(sort $(wildcard board/sketch/*.c board/sketch/*.cpp)) $(OPPONENT_PORT)
SKETCH_SOURCES := $(filter-out firmware/main.c hal/avr/free_ram.c %/has_console.c,$(FIRMWARE_SOURCES)) \
	firmware/without/selftest.c $(OPPONENT_SOURCES) $(SKETCH_OWN_SOURCES)
SKETCH_HEADERS := $(sort $(wildcard $(FIRMWARE_FOLDERS:%=%/*.h) hal/*.h board/sketch/*.h)) \
	$(OPPONENT_HEADERS) board/pins.h $(patsubst %,board/%/board.h,uno uno-anode uno-mono)
SKETCH_EXAMPLES := $(ARCADE:%=firmware/games/%.c)

# The sources that a switch in options.h puts in, or takes out.
SKETCH_WITH_CONSOLE := $(filter $(FILES_OF_console),$(SKETCH_SOURCES)) hal/avr/uart.c
SKETCH_WITH_OPPONENT := $(OPPONENT_SOURCES) $(OPPONENT_PORT)
SKETCH_WITHOUT_CONSOLE := $(addprefix board/sketch/,no_console.c serial_port.cpp standard_output.c) \
	$(SKETCH_WITH_OPPONENT)
SKETCH_WITH_SELF_TEST := $(filter $(FILES_OF_selftest),$(SKETCH_SOURCES))
SKETCH_WITHOUT_SELF_TEST := firmware/without/selftest.c

SKETCH_INPUTS := $(filter-out $(LEVEL_ODDS),$(SKETCH_SOURCES) $(SKETCH_HEADERS)) $(SKETCH_EXAMPLES) \
	firmware/games/game.h $(sort $(wildcard board/sketch/* board/opponent/*))

$(SKETCH_ZIP): $(SKETCH_INPUTS) $(LEVEL_ODDS) $(TABLES) $(RULES)
	@$(REQUIRE) zip
	$(Q)VERSION=$(VERSION) EXAMPLES='$(SKETCH_EXAMPLES)' WITH_OPPONENT='$(SKETCH_WITH_OPPONENT)' \
	    WITH_CONSOLE='$(SKETCH_WITH_CONSOLE)' WITHOUT_CONSOLE='$(SKETCH_WITHOUT_CONSOLE)' \
	    WITH_SELF_TEST='$(SKETCH_WITH_SELF_TEST)' WITHOUT_SELF_TEST='$(SKETCH_WITHOUT_SELF_TEST)' \
	    board/sketch/generate.sh $@ $(SKETCH_SOURCES) $(SKETCH_HEADERS) $(TABLES)

sketch: $(SKETCH_ZIP)
	@echo "$<: $$(wc -c <$<) bytes"

.PHONY: sketch

# For the lint, which reads the sketch's own files where they stand, with no options.h.
SKETCH_OPTIONS := -DWITH_CONSOLE=0 -DWITH_OPPONENT=1 -DSTART_IN_MY_GAME=0
SKETCH_OBJECTS := $(call objects,uno,$(filter %.c,$(SKETCH_OWN_SOURCES)))
$(SKETCH_OBJECTS): private COMMON_FLAGS += $(SKETCH_OPTIONS)
