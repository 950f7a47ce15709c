# The emulator page. It has avr8js in it, so it is built and never committed.

EMULATOR := $(BUILD)/tictactoe-emulator.html
BOARDS_JSON := $(BUILD)/web/boards.json

$(BUILD)/web/boards: $(call objects,models,sim/web/emulator/boards.c) $(BOARD_MODEL_OBJECTS)
	@mkdir -p $(@D)
	$(Q)$(MODEL_CC) $(LDFLAGS) $^ -o $@

$(BOARDS_JSON): $(BUILD)/web/boards
	$(Q)$< >$@

$(EMULATOR): $(WEB_TOOLS)/sim/web/emulator/pack.mjs $(BOARDS_JSON) Makefile \
		$(wildcard sim/web/*.html sim/web/*/*.html sim/web/*/*.css)
	$(Q)node $< $(VERSION) $(BOARDS_JSON) $(WEB_TOOLS)/node_modules/avr8js/LICENSE >$@

emulator: $(EMULATOR)
	@echo "$<: $$(wc -c <$<) bytes"

.PHONY: emulator
