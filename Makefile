# make            build ./dungeon
# make play       install what is missing, build, and start a game
# make test       install what is missing, and run the tests
# docs/contributing.md lists the other targets.

VERSION := 2.0.0

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

# Each variant (other compiler, sanitizers) builds in a folder of its own.
BUILD ?= build/default

LIBRARIES := ncursesw yaml-0.1 jansson expat nettle libutf8proc
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wformat=2 -Wvla -Wcast-qual -Wwrite-strings -Wundef -Wconversion -Wno-sign-conversion \
	-Wno-enum-enum-conversion -Wno-enum-float-conversion

# Linux's C libraries hide much until asked; those of macOS and the BSDs hide much once they are
# asked for a standard. Only the former heed _GNU_SOURCE.
# LIBRARY_FLAGS and LIBS come from .make/configure.mk.
BASE_FLAGS = -std=c11 -D_GNU_SOURCE -DNCURSES_WIDECHAR=1 \
	-DDUNGEON_VERSION='"$(VERSION)"' -Iinclude $(LIBRARY_FLAGS)
COMPILE = $(CC) $(BASE_FLAGS) $(CPPFLAGS) $(WARNINGS) $(CFLAGS) $(VARIANT_FLAGS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(VARIANT_FLAGS) $(LDFLAGS)

SOURCES := $(sort $(shell find src -name '*.c'))
DATA := $(sort $(shell find data -name '*.yaml' ! -path 'data/mods/*' 2>/dev/null))
OBJECTS := $(filter-out %/main.o,$(SOURCES:%.c=$(BUILD)/%.o)) $(BUILD)/embedded.o

# One shell word, whatever the text holds.
quote = '$(subst ','\'',$(1))'

.PHONY: all play clean
.DELETE_ON_ERROR:
.SECONDARY:

all: dungeon

NEEDS.play := build play
play: dungeon
	@./dungeon $(ARGS)

dungeon: $(BUILD)/dungeon
	rm -f $@ && cp $< $@

$(BUILD)/dungeon: $(BUILD)/src/app/main.o $(BUILD)/libdungeon.a
	$(LINK) -o $@ $^ $(LIBS)

# The folders are prerequisites so that removing a file rebuilds what held it.
$(BUILD)/libdungeon.a: $(OBJECTS) $(shell find src -type d)
	@rm -f $@ && $(AR) qcs $@ $(OBJECTS)

$(BUILD)/src/%.o: src/%.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

# The data is parsed at build time, by the game's own parser.
PARSER := base/% sys/file_read.o sys/decode.o store/yaml/node% store/yaml/problems.o store/yaml/yaml_text.o
$(BUILD)/embed: $(BUILD)/.make/embed.o $(filter $(addprefix $(BUILD)/src/,$(PARSER)),$(OBJECTS))
	$(LINK) -o $@ $^ $(LIBS)

$(BUILD)/.make/%.o: .make/%.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

# The code that decides how a game goes. A recording keeps its hash.
RULE_LAYERS := base bridge content world mapgen engine rules
RULE_CODE := $(sort $(filter $(foreach layer,$(RULE_LAYERS),src/$(layer)/% include/$(layer)/%), \
	$(shell find src include -name '*.[ch]' 2>/dev/null)))

$(BUILD)/embedded.c: $(BUILD)/embed $(DATA) $(RULE_CODE) $(shell find data -type d 2>/dev/null)
	@$(BUILD)/embed $(DATA) -- $(RULE_CODE) >$@

EMBEDDED := $(BUILD)/embedded.c
$(BUILD)/embedded.o: $(EMBEDDED) $(BUILD)/flags
	$(COMPILE) -c -o $@ $<

clean:
	rm -rf build dungeon

include .make/test.mk .make/fuzz.mk .make/bench.mk .make/lint.mk .make/package.mk
include .make/portable.mk .make/configure.mk
-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
