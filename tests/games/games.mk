# The games: the rules of each and the screen that runs them on the host, and their play on the hex.

RULES_TESTS := $(ARCADE:%=$(BUILD)/tests/games/test_%)
GUEST_TEST := $(BUILD)/tests/games/test_guest
PLAY_TEST := $(BUILD)/tests/games/test_play
GAME_HEXES := $(ARCADE_HEXES) $(BUILD)/uno/with-echo.hex

$(BUILD)/uno/with-echo.hex: NANO_LIMIT := $(FLASH_LIMIT)

# A game keeps what random_number(9) gives in a byte, and as in the IDE it needs no cast for that.
$(foreach kind,unit rig,$(call objects,$(kind),firmware/games/%.c $(GUESTS)/%.c)): \
	HOST_FLAGS += -Wno-conversion

UNIT_TESTS += $(RULES_TESTS) $(GUEST_TEST)
BOARD_TESTS += $(PLAY_TEST)
host-test-programs test-programs: $(RULES_TESTS) $(GUEST_TEST)
test-programs: $(PLAY_TEST) $(GAME_HEXES)

$(BUILD)/obj/unit/firmware-with-guest.o: tests/support/chip_ram.ld \
		$(call objects,unit,$(filter-out $(NO_GUESTS),$(PORTABLE_SOURCES)))
	$(Q)$(LD) -r -T $^ -o $@

$(RULES_TESTS): $(BUILD)/tests/games/test_%: \
		$(call objects,unit,tests/games/test_%.c firmware/games/%.c tests/games/table.c)
$(GUEST_TEST): $(BUILD)/obj/unit/firmware-with-guest.o \
		$(call objects,unit,tests/games/test_guest.c $(HOST_TOY_SOURCES))
$(RULES_TESTS) $(GUEST_TEST):
	@mkdir -p $(@D)
	$(Q)$(UNIT_CC) $^ $(CMOCKA) -lm -o $@

$(PLAY_TEST): $(call objects,rig,tests/games/test_play.c tests/games/player.c) $(RIG_OBJECTS)
	@mkdir -p $(@D)
	$(Q)$(RIG_CC) $^ $(SIM_LIBS) $(CMOCKA) -o $@
