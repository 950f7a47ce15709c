# The sketch, as the Arduino IDE's builder builds it. `make test` does not need that tool.

# The longest first.
SKETCH_TESTS := $(addprefix tests/sketch/,test_options.sh:everything test_options.sh:cathode \
	test_edits.sh test_options.sh:plain test_mistakes.sh test_options.sh:nano test_options.sh:self-test)

test-sketch:
	@$(REQUIRE) sketch
	@$(MAKE) $(ON_ALL_CORES) WITHOUT= GAME= BOARD=uno sketch-test-programs
	@$(call run_tests,$(SKETCH_TESTS))

sketch-test-programs: $(SKETCH_ZIP) $(SIM) $(PLAY_TEST) $(HEX)
	@:

.PHONY: test-sketch sketch-test-programs
