# The tests. Each of these files is one cmocka program:
#   tests/*/test_*.c     make test
#   tests/*/corpus_*.c   make test-corpus CORPUS=DIR, for those that need outside files
#   tests/*/soak_*.c     make soak, for the thousand-game runs; soak_sanitized_*.c under sanitizers
# One alone: make run/rules/test_melee

TEST_LIBRARIES := cmocka vterm
TEST_FLAGS = -Itests $(call pkg_config,--cflags $(TEST_LIBRARIES))
TEST_LIBS = $(call pkg_config,--libs $(TEST_LIBRARIES)) -lutil
SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c tests/support/*/*.c))
SANITIZERS := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
GCOV ?= gcov
COVERAGE_FLOORS := src=90 src/pet=100

runs = $(patsubst tests/%.c,run/%,$(sort $(wildcard tests/*/$(1)_*.c)))

.PHONY: test test-programs test-corpus test-sanitized test-compilers coverage docs
.PHONY: soak soak-sanitized

NEEDS.test := build test
NEEDS.test-corpus := build test
NEEDS.test-sanitized := build test sanitize
NEEDS.test-compilers := build gcc clang
NEEDS.coverage := build test
NEEDS.soak := build test sanitize
NEEDS.soak-sanitized := build test sanitize
NEEDS.docs := build test

test: $(call runs,test)
test-programs: $(patsubst run/%,$(BUILD)/tests/%,$(foreach k,test corpus soak,$(call runs,$(k))))
test-corpus: $(call runs,corpus)

soak: $(filter-out $(call runs,soak_sanitized),$(call runs,soak))
	@$(MAKE) --no-print-directory BUILD=build/sanitized VARIANT_FLAGS='$(SANITIZERS)' \
		$(call runs,soak_sanitized)

docs: $(BUILD)/tests/docs/test_reference
	@$< --rewrite >/dev/null

test-sanitized soak-sanitized: %-sanitized:
	@$(MAKE) --no-print-directory BUILD=build/sanitized VARIANT_FLAGS='$(SANITIZERS)' $*

test-compilers:
	@$(MAKE) --no-print-directory BUILD=build/gcc CC=gcc build/gcc/dungeon
	@$(MAKE) --no-print-directory BUILD=build/clang CC=clang build/clang/dungeon
	@sh .make/compare-builds build/gcc/dungeon build/clang/dungeon $(wildcard data/rules/*.yaml)

# Each object holds the absolute path of its counters, so the runs of the real binary that a test
# starts are counted whatever their folder and environment.
coverage:
	@mkdir -p build/coverage && find build/coverage -name '*.gcda' -exec rm {} +
	@$(MAKE) --no-print-directory BUILD=build/coverage CFLAGS='-O0 -g' \
		VARIANT_FLAGS='--coverage -fprofile-update=atomic' test
	@$(GCOV) -t $(SOURCES:%.c=build/coverage/%.o) >build/coverage/gcov.txt 2>build/coverage/gcov.log \
		|| { cat build/coverage/gcov.log >&2; exit 1; }
	@awk -v floors='$(COVERAGE_FLOORS)' -v missed=build/coverage/missed.txt \
		-f .make/coverage.awk build/coverage/gcov.txt

run/%: $(BUILD)/tests/% $(BUILD)/dungeon
	@DUNGEON_BIN='$(abspath $(BUILD)/dungeon)' CORPUS='$(abspath $(CORPUS))' sh .make/run-test $<

$(BUILD)/tests/%.o: tests/%.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) $(TEST_FLAGS) -c -o $@ $<

$(BUILD)/libsupport.a: $(SUPPORT)
	@rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/tests/%: $(BUILD)/tests/%.o $(BUILD)/libsupport.a $(BUILD)/libdungeon.a
	@$(LINK) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(LIBS) $(TEST_LIBS)

# Objects are linked before the archives, so the monkey's terminal and clock replace the real ones.
$(BUILD)/tests/monkey/test_monkey $(BUILD)/tests/monkey/soak_monkey: \
	$(BUILD)/tests/monkey/monkey.o $(BUILD)/tests/monkey/monkey_terminal.o
