# Builds for other machines: one file for any Linux, and the checks for systems that we cannot run.

ZIG ?= zig
PORTABLE := build/portable
# Debian's packages of our libraries for s390x. Their headers serve the other targets too.
FOREIGN := $(PORTABLE)/libraries
FOREIGN_FLAGS := -isystem $(FOREIGN)/usr/include -isystem $(FOREIGN)/usr/include/s390x-linux-gnu
SYSTEMS := aarch64-macos x86_64-freebsd

.PHONY: static check-static check-portable check-systems check-big-endian
.PHONY: $(SYSTEMS:%=check-system/%) all-objects

STATIC_LIBS = $(call pkg_config,--static --libs $(LIBRARIES)) -pthread
LINK_STATIC = $(LINK) -static -o $@ $(filter %.o,$^) $(filter %.a,$^) $(STATIC_LIBS)
STATIC_PARTS := $(BUILD)/.make/static_libc.o $(BUILD)/libdungeon.a

NEEDS.static := build static
static: $(BUILD)/dungeon-static
	rm -f build/dungeon-static && strip -o build/dungeon-static $<

$(BUILD)/dungeon-static: $(BUILD)/src/app/main.o $(STATIC_PARTS)
	$(LINK_STATIC)

# The tests of decoding, on the static build's iconv.
$(BUILD)/tests/static_text: $(BUILD)/tests/base/test_text.o $(BUILD)/libsupport.a $(STATIC_PARTS)
	@$(LINK) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(LIBS) $(TEST_LIBS)

NEEDS.check-static := build test static
check-static: static $(BUILD)/dungeon run/static_text
	@sh .make/compare-files $(BUILD)/dungeon build/dungeon-static

NEEDS.check-portable := build unpack cross zig
NEEDS.check-systems := build unpack zig
NEEDS.check-big-endian := build unpack cross
check-portable: check-systems check-big-endian
check-systems: $(SYSTEMS:%=check-system/%)

$(FOREIGN): .make/needs.txt
	@sh .make/unpack-libraries s390x $@ && touch $@

# One benchmark needs libtcod, and static_libc.c is for glibc.
all-objects: $(patsubst %.c,$(BUILD)/%.o,$(filter-out %/bench_sight.c %/static_libc.c, \
	$(filter %.c,$(C_FILES))))

# Another machine cannot run the program that embeds the data, so this one's output is used.
cross = $(MAKE) --no-print-directory BUILD=$(PORTABLE)/$(1) CC='$(2)' CFLAGS='-O0 -g0 -Werror' \
	LIBRARY_FLAGS='$(FOREIGN_FLAGS)' TEST_FLAGS=-Itests EMBEDDED=$(EMBEDDED)

$(SYSTEMS:%=check-system/%): check-system/%: $(FOREIGN)
	@+$(call cross,$*,$(ZIG) cc -target $* -fno-sanitize=undefined) all-objects
	@echo '$*: the game and its tests compile'

check-big-endian: $(FOREIGN) $(BUILD)/dungeon
	@+$(call cross,s390x,s390x-linux-gnu-gcc) AR=s390x-linux-gnu-ar \
		LDFLAGS=-L$(FOREIGN)/usr/lib/s390x-linux-gnu $(PORTABLE)/s390x/dungeon-static
	@printf '#!/bin/sh\nexec qemu-s390x "$${0%%/*}/dungeon-static" "$$@"\n' >$(PORTABLE)/s390x/run
	@chmod +x $(PORTABLE)/s390x/run
	@sh .make/compare-builds $(BUILD)/dungeon $(PORTABLE)/s390x/run $(wildcard data/rules/*.yaml)
	@sh .make/compare-files $(BUILD)/dungeon $(PORTABLE)/s390x/run
