# The sketch, as the Arduino IDE's builder builds it. `make test` does not need that tool.

# The longest first.
SKETCH_TESTS := tests/sketch/test_options.sh:console tests/opponent/test_tabs.sh \
	$(addprefix tests/sketch/,test_edits.sh test_mistakes.sh test_habits.sh \
	$(addprefix test_options.sh:,cathode anode plain small))

test-sketch:
	@$(REQUIRE) sketch
	@$(MAKE) $(ON_ALL_CORES) WITHOUT= GAME= BOARD=uno sketch-test-programs
	@$(call run_tests,$(SKETCH_TESTS))

sketch-test-programs: $(SKETCH_ZIP) $(SIM) $(PLAY_TEST) $(HEX) $(EXAMINER)
	@:

.PHONY: test-sketch sketch-test-programs
