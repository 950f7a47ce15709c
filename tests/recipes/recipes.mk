# The recipes of docs/changing.md. They are not part of `make test`, which must stay green for
# somebody who has followed one.

RECIPE_TESTS := $(addprefix tests/recipes/,test_rule_set.sh test_firmware.sh test_boards.sh)

test-recipes: deps | need-lint
	@$(MAKE) $(ON_ALL_CORES) WITHOUT= GAME= test-programs
	@$(call run_tests,$(RECIPE_TESTS))

.PHONY: test-recipes
