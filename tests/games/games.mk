# The games: the rules of each and the screen that runs them on the host, and their play on the hex.

RULES_TESTS := $(ARCADE:%=$(BUILD)/tests/games/test_%)
GUEST_TESTS := $(BUILD)/tests/games/test_guest $(BUILD)/tests/games/test_bests
PLAY_TEST := $(BUILD)/tests/games/test_play
ARCADE_TEST := $(BUILD)/tests/games/test_arcade
GAME_HEXES := $(ARCADE_HEXES) $(BUILD)/uno/with-echo.hex

$(BUILD)/uno/with-echo.hex: NANO_LIMIT := $(FLASH_LIMIT)

# A game keeps what random_number(9) gives in a byte, and as in the IDE it needs no cast for that.
$(foreach kind,unit rig,$(call objects,$(kind),firmware/games/%.c $(GUESTS)/%.c)) \
	$(BUILD)/tidy/firmware/games/%: HOST_FLAGS += -Wno-conversion

UNIT_TESTS += $(RULES_TESTS) $(GUEST_TESTS)
BOARD_TESTS += $(PLAY_TEST) $(ARCADE_TEST)
TOOL_TESTS += tests/games/test_choices.sh
host-test-programs test-programs: $(RULES_TESTS) $(GUEST_TESTS)
test-programs: $(PLAY_TEST) $(ARCADE_TEST) $(GAME_HEXES)

$(BUILD)/obj/unit/firmware-with-guest.o: tests/support/chip_ram.ld \
		$(call objects,unit,$(filter-out $(NO_GUESTS),$(PORTABLE_SOURCES)))
	$(Q)$(LD) -r -T $^ -o $@

$(RULES_TESTS): $(BUILD)/tests/games/test_%: \
		$(call objects,unit,tests/games/test_%.c firmware/games/%.c tests/games/table.c)
$(GUEST_TESTS): $(BUILD)/%: $(BUILD)/obj/unit/%.o $(BUILD)/obj/unit/firmware-with-guest.o \
		$(call objects,unit,$(HOST_TOY_SOURCES) tests/support/slots.c)
$(RULES_TESTS) $(GUEST_TESTS):
	@mkdir -p $(@D)
	$(Q)$(UNIT_CC) $^ $(CMOCKA) -lm -o $@

$(PLAY_TEST) $(ARCADE_TEST): $(BUILD)/%: $(BUILD)/obj/rig/%.o $(RIG_OBJECTS) \
		$(call objects,rig,tests/games/player.c tests/support/slots.c)
	@mkdir -p $(@D)
	$(Q)$(RIG_CC) $^ $(SIM_LIBS) $(CMOCKA) -o $@
