# The tests that need Node: each tests/web/*.test.ts is a program for node:test, run from the top of
# the tree. WEB_TESTS=NAME runs only NAME.test.ts.

WEB_TESTS ?= $(patsubst tests/web/%.test.ts,%,$(sort $(wildcard tests/web/*.test.ts)))
WEB_TEST_RUNS := $(WEB_TESTS:%=test-web-%)

test-web:
	@$(MAKE) $(ON_ALL_CORES) --keep-going --output-sync WITHOUT= GAME= web-test-runs

web-test-runs: $(WEB_TEST_RUNS)

$(WEB_TEST_RUNS): test-web-%: $(WEB_TOOLS)/tests/web/%.test.mjs $(HEXES) $(SIM) $(PAGE) \
		$(BUILD)/optiboot.hex | need-browser
	@node --enable-source-maps --test-reporter=spec $<

web-picture: $(WEB_TOOLS)/tests/web/picture.mjs $(PAGE) | need-browser
	$(Q)node $< docs/web.jpg

.PHONY: test-web web-test-runs $(WEB_TEST_RUNS) web-picture
