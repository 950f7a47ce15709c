# The student's opponent: its grading and its screen on the host, and whole tabs in the sketch.

GRADE_TEST := $(BUILD)/tests/opponent/test_grade
OPPONENT_TEST := $(BUILD)/tests/opponent/test_screen

UNIT_TESTS += $(GRADE_TEST) $(OPPONENT_TEST)
host-test-programs test-programs: $(GRADE_TEST) $(OPPONENT_TEST)

# The whole toy on the host, with all of the opponent but choose_move().
$(BUILD)/obj/unit/firmware-with-opponent.o: tests/support/chip_ram.ld \
		$(call objects,unit,$(filter-out $(NO_GUESTS),$(PORTABLE_SOURCES)) $(OPPONENT_SOURCES))
	$(Q)$(LD) -r -T $^ -o $@
OPPONENT_ON_HOST := $(BUILD)/obj/unit/firmware-with-opponent.o \
	$(call objects,unit,$(HOST_TOY_SOURCES) tests/opponent/host_port.c)

$(GRADE_TEST): $(call objects,unit,tests/opponent/test_grade.c tests/opponent/players.c \
	tests/opponent/truth.c tests/support/oracle.c) $(OPPONENT_ON_HOST)
$(OPPONENT_TEST): $(call objects,unit,tests/opponent/test_screen.c tests/opponent/players.c) \
	$(OPPONENT_ON_HOST)
$(GRADE_TEST) $(OPPONENT_TEST):
	@mkdir -p $(@D)
	$(Q)$(UNIT_CC) $^ $(CMOCKA) -lm -o $@
