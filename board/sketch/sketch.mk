# The sketch for the Arduino IDE. It always has every part, and its own tab switches them.

SKETCH_ZIP := $(BUILD)/tictactoe-sketch.zip

SKETCH_SOURCES := $(FIRMWARE_SOURCES) $(PARTS:%=firmware/without/%.c)
SKETCH_HEADERS := $(sort $(wildcard $(FIRMWARE_FOLDERS:%=%/*.h) hal/*.h)) board/pins.h \
	$(patsubst %,board/%/board.h,uno uno-anode uno-mono)
SKETCH_INPUTS := $(SKETCH_SOURCES) $(SKETCH_HEADERS) \
	$(addprefix firmware/games/,game.h lights-out.c echo.c) $(sort $(wildcard board/sketch/*))

$(SKETCH_ZIP): $(SKETCH_INPUTS) $(TABLES) $(RULES)
	@$(REQUIRE) zip
	$(Q)VERSION=$(VERSION) CONSOLE_FILES='$(filter $(FILES_OF_console),$(SKETCH_SOURCES))' \
	    SELF_TEST_FILES='$(filter $(FILES_OF_selftest),$(SKETCH_SOURCES))' \
	    board/sketch/generate.sh $@ $(SKETCH_SOURCES) $(SKETCH_HEADERS) $(TABLES)

sketch: $(SKETCH_ZIP)
	@echo "$<: $$(wc -c <$<) bytes"

.PHONY: sketch
