# The firmware for each board, and the two programs that write its tables and pack its texts.

# What the bootloaders leave: Optiboot on an Uno, and the old one on a Nano.
FLASH_LIMIT := 32256
NANO_LIMIT := 30720

FIRMWARE_FOLDERS := firmware $(addprefix firmware/,app console core io panel services) hal/avr
GUEST_SCREEN := firmware/panel/screen_guest.c
NO_GUEST := firmware/without/guest.c
FIRMWARE_SOURCES := $(sort $(filter-out $(GUEST_SCREEN),$(wildcard $(FIRMWARE_FOLDERS:%=%/*.c))) $(NO_GUEST))
PORTABLE_SOURCES := $(filter-out firmware/main.c hal/%,$(FIRMWARE_SOURCES))

# A part that WITHOUT= names has its files replaced by its stand-in, firmware/without/PART.c.
PARTS := console selftest
FILES_OF_console := firmware/console/%
FILES_OF_selftest := firmware/services/selftest.c firmware/console/print_selftest.c
ifneq ($(filter-out $(PARTS),$(WITHOUT)),)
$(error unknown part '$(filter-out $(PARTS),$(WITHOUT))' in WITHOUT; use any of: $(PARTS))
endif
# $(call sources_without,PARTS)
sources_without = $(filter-out $(foreach part,$1,$(FILES_OF_$(part))),$(FIRMWARE_SOURCES)) \
	$(patsubst %,firmware/without/%.c,$(sort $1))

# GAME= adds a file of firmware/games, and the screen that runs it.
GAMES := $(sort $(patsubst firmware/games/%.c,%,$(wildcard firmware/games/*.c)))
ifneq ($(filter-out $(GAMES),$(GAME))$(word 2,$(GAME)),)
$(error unknown GAME '$(GAME)'; use one of: $(GAMES))
endif
# $(call with_game,GAME,SOURCES)
with_game = $(if $1,$(filter-out $(NO_GUEST),$2) $(GUEST_SCREEN) firmware/games/$1.c,$2)
CHOSEN_SOURCES := $(call with_game,$(strip $(GAME)),$(call sources_without,$(WITHOUT)))

# Rewritten only when the list changes, so that the firmware is linked again just then.
SOURCE_LIST := $(BUILD)/firmware-sources
$(SOURCE_LIST): always
	@mkdir -p $(@D)
	@list='$(CHOSEN_SOURCES)'; [ "$$list" = "$$(cat $@ 2>/dev/null)" ] || echo "$$list" >$@

SOLVER_SOURCES := $(sort $(wildcard firmware/solver/*.c)) \
	$(addprefix firmware/core/,cells.c rules.c book_format.c)

PACKER_SOURCES := $(sort $(wildcard firmware/packer/*.c))

BOOK_TABLES := $(BUILD)/tables/book_tables.h
PACKED_TEXTS := $(BUILD)/tables/packed_texts.h
TABLES := $(BOOK_TABLES) $(PACKED_TEXTS)
FIRMWARE_INCLUDES := -Ifirmware -I$(BUILD)/tables
HEXES := $(BOARDS:%=$(BUILD)/%/tictactoe.hex)
HEX := $(BUILD)/$(BOARD)/tictactoe.hex

AVR_TARGET := -mmcu=atmega328p -DF_CPU=16000000UL
# As the Arduino IDE does: optimise for size across all files, and let the linker drop what is unused.
# Beyond it: use short calls, and share the code that saves registers.
IDE_SMALL := -Os -flto -ffunction-sections -fdata-sections
AVR_SMALL := $(IDE_SMALL) -mrelax -mcall-prologues
# The seed replaces a random one, so that two builds give the same hex. With avr-gcc 5's default
# debug format, gdb cannot print values. Contracts are asserted on the host only.
AVR_CC = avr-gcc $(AVR_TARGET) $(AVR_SMALL) -gdwarf-4 -frandom-seed=$(@F) $(COMMON_FLAGS) \
	-DNDEBUG $(WARNINGS) -Waddr-space-convert

SOLVER_CC = $(CC) $(HOST_FLAGS) -Ifirmware $(CFLAGS)
$(eval $(call compile_rule,solver,SOLVER_CC,need-host))

$(BUILD)/solver: $(call objects,solver,$(SOLVER_SOURCES))
$(BUILD)/packer: $(call objects,solver,$(PACKER_SOURCES))
$(BUILD)/solver $(BUILD)/packer:
	$(Q)$(SOLVER_CC) $(LDFLAGS) $^ -o $@

$(BOOK_TABLES): $(BUILD)/solver
	@mkdir -p $(@D)
	$(Q)$< >$@

$(BUILD)/latest-texts.h: $(BUILD)/packer $(PORTABLE_SOURCES)
	$(Q)$^ >$@

# Most edits change no text, and then nothing else need be compiled again.
$(PACKED_TEXTS): $(BUILD)/latest-texts.h
	@mkdir -p $(@D)
	@cmp -s $< $@ || cp $< $@

define board_rules
AVR_CC_$1 = $$(AVR_CC) $(FIRMWARE_INCLUDES) -Iboard/$1
$(call compile_rule,$1,AVR_CC_$1,need-avr $(TABLES))

$(BUILD)/$1/tictactoe.elf: $(call objects,$1,$(CHOSEN_SOURCES)) $(SOURCE_LIST)
$(BUILD)/$1/without-console.elf: $(call objects,$1,$(call sources_without,console))
# For the tests. With no self-test, these still fit when the toy itself has grown.
$(GAMES:%=$(BUILD)/$1/with-%.elf): $(BUILD)/$1/with-%.elf: \
		$(call objects,$1,$(call with_game,%,$(call sources_without,selftest)))
$(BUILD)/$1/tictactoe.elf $(BUILD)/$1/without-console.elf $(GAMES:%=$(BUILD)/$1/with-%.elf):
	@mkdir -p $$(@D)
	$(Q)$$(AVR_CC) -Wl,--gc-sections $$(filter %.o,$$^) -o $$@

# For the bench alone.
$(BUILD)/$1/ide-flags.elf: private AVR_SMALL := $(IDE_SMALL)
$(BUILD)/$1/ide-flags.elf: $(BUILD)/$1/tictactoe.elf
	$(Q)$$(AVR_CC_$1) -Wl,--gc-sections $(FIRMWARE_SOURCES) -o $$@
endef
$(foreach board,$(BOARDS),$(eval $(call board_rules,$(board))))

# $(call sizes,ELF) prints the bytes of flash and of static RAM.
sizes = avr-size $1 | awk 'NR == 2 { print $$1 + $$2, $$2 + $$3 }'

$(BUILD)/%.hex: $(BUILD)/%.elf
	@set -- $$($(call sizes,$<)); \
	if [ "$$1" -gt $(FLASH_LIMIT) ]; then rm -f $@; \
	    echo "$<: $$1 bytes of flash is over an Uno's limit of $(FLASH_LIMIT); WITHOUT= makes room" >&2; \
	    exit 1; \
	elif [ "$$1" -gt $(NANO_LIMIT) ]; then \
	    echo "$@: at $$1 bytes it no longer fits a Nano, whose limit is $(NANO_LIMIT)" >&2; \
	fi
	$(Q)avr-objcopy -O ihex -j .text -j .data $< $@

all: $(HEX)
	@set -- $$($(call sizes,$(HEX:.hex=.elf))); \
	    echo "$(HEX): $$1 of $(FLASH_LIMIT) bytes of flash, $$2 of 2048 bytes of RAM before the stack"

.PHONY: all always
