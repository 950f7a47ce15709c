# The packer of texts, by itself.

TOOL_TESTS += tests/packer/test_packer.sh
