# The tests. Each of these files is one cmocka program:
#   tests/*/test_*.c     make test
#   tests/*/corpus_*.c   make test-corpus CORPUS=DIR, for those that need outside files
#   tests/*/soak_*.c     make soak, for the thousand-game runs
# One alone: make run/rules/test_melee

TEST_LIBRARIES := cmocka vterm
TEST_FLAGS = -Itests $(shell $(PKG_CONFIG) --cflags $(TEST_LIBRARIES))
TEST_LIBS = $(shell $(PKG_CONFIG) --libs $(TEST_LIBRARIES)) -lutil
SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
SANITIZERS := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

runs = $(patsubst tests/%.c,run/%,$(sort $(wildcard tests/*/$(1)_*.c)))

.PHONY: test test-programs test-corpus test-sanitized soak

test: $(call runs,test)
test-programs: $(patsubst run/%,$(BUILD)/tests/%,$(foreach k,test corpus soak,$(call runs,$(k))))
test-corpus: $(call runs,corpus)
soak: $(call runs,soak)

test-sanitized:
	@$(MAKE) --no-print-directory BUILD=build/sanitized VARIANT_FLAGS='$(SANITIZERS)' test

run/%: $(BUILD)/tests/% $(BUILD)/dungeon
	@DUNGEON_BIN='$(abspath $(BUILD)/dungeon)' CORPUS='$(abspath $(CORPUS))' sh .make/run-test $<

$(BUILD)/tests/%.o: tests/%.c
	@mkdir -p $(@D)
	$(COMPILE) $(TEST_FLAGS) -c -o $@ $<

$(BUILD)/libsupport.a: $(SUPPORT)
	@rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/tests/%: $(BUILD)/tests/%.o $(BUILD)/libsupport.a $(BUILD)/libdungeon.a
	@$(LINK) -o $@ $^ $(LIBS) $(TEST_LIBS)
