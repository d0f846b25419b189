# The fuzzers. Each tests/fuzz/fuzz_NAME.c is a libFuzzer target, built with ASan and UBSan.
#   make fuzz                          each for five minutes
#   make fuzz/save FUZZ_SECONDS=30     one alone
# What each has learnt stays in build/fuzz/corpus/NAME, and what broke it in build/fuzz/findings.

FUZZ_SECONDS ?= 300
FUZZERS := $(patsubst tests/fuzz/fuzz_%.c,%,$(sort $(wildcard tests/fuzz/fuzz_*.c)))
FUZZ_SHARED := $(filter-out tests/fuzz/fuzz_%,$(wildcard tests/fuzz/*.c))
FUZZ_MAKE = $(MAKE) --no-print-directory BUILD=build/fuzz CC=clang \
	VARIANT_FLAGS='$(SANITIZERS) -fsanitize=fuzzer-no-link'

.PHONY: fuzz

NEEDS.fuzz := build test clang fuzz
fuzz:
	+@$(FUZZ_MAKE) $(FUZZERS:%=run-fuzzer/%)

fuzz/%:
	+@$(FUZZ_MAKE) run-fuzzer/$*

run-fuzzer/%: $(BUILD)/fuzz_%
	@sh .make/run-fuzzer $(BUILD) $* $(FUZZ_SECONDS)

$(BUILD)/fuzz_%: $(BUILD)/tests/fuzz/fuzz_%.o $(FUZZ_SHARED:%.c=$(BUILD)/%.o) \
		$(BUILD)/libsupport.a $(BUILD)/libdungeon.a
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBS) $(TEST_LIBS)
