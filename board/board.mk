# The boards' names, and flashing.

# Whatever is built from a board.h first compares its name with its folder's.
NAME_CHECKS := $(BOARDS:%=check-name-%)
$(HEXES:.hex=.elf): $(BUILD)/%/tictactoe.elf: | check-name-%
$(BOARDS:%=$(BUILD)/obj/models/%/describe.o): $(BUILD)/obj/models/%/describe.o: | check-name-%
$(NAME_CHECKS): check-name-%: | need-host
	@CC=$(call quote,$(CC)) sh board/check_name.sh $*

PROGRAMMER ?= arduino
# The names of the variables that the user gave, which a hint must repeat. Make exports their values.
given_in = $(foreach name,$2,$(if $(filter $1,$(origin $(name))),$(name)))
GIVEN = $(sort $(call given_in,command,$(.VARIABLES)) \
	$(call given_in,environment,BAUD BOARD GAME PORT PROGRAMMER WITHOUT))
AVRDUDE_SETTINGS = PROGRAMMER=$(call quote,$(PROGRAMMER)) PORT=$(call quote,$(call path,$(PORT))) \
	BAUD=$(call quote,$(BAUD)) GIVEN=$(call quote,$(GIVEN))

flash: $(HEX) | need-flash
	@BOARD=$(BOARD) $(AVRDUDE_SETTINGS) sh board/flash.sh $(HEX)

fuses: | need-flash
	@$(AVRDUDE_SETTINGS) sh board/fuses.sh

bootloader: $(BUILD)/optiboot.hex | need-flash
	@$(AVRDUDE_SETTINGS) sh board/fuses.sh $<

# The Uno's bootloader, for a bare chip and the virtual board. The hex files beside its source are
# of no use: Debian 12's overruns the flash, and Debian 13's was built for another chip.
OPTIBOOT_SOURCE ?= /usr/share/arduino/hardware/arduino/avr/bootloaders/optiboot/optiboot.c
override OPTIBOOT_SOURCE := $(call path,$(OPTIBOOT_SOURCE))
export OPTIBOOT_SOURCE
OPTIBOOT_CC = avr-gcc $(AVR_TARGET) -w -Os -mrelax -fno-inline-small-functions -fno-split-wide-types \
	-fno-inline-functions-called-once -DLED_START_FLASHES=3 -DBAUD_RATE=115200 -nostdlib \
	-Wl,--section-start=.text=0x7e00,--gc-sections

$(BUILD)/optiboot.elf: $(RULES) | need-avr need-bootloader
	@mkdir -p $(@D)
	$(Q)$(OPTIBOOT_CC) "$$OPTIBOOT_SOURCE" -o $@

.PHONY: $(NAME_CHECKS) flash fuses bootloader
