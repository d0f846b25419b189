# The benchmarks. Each tests/bench/bench_NAME.c is a program that prints its own figures.
# One alone: make bench/NAME

.PHONY: bench

NEEDS.bench := build test bench
bench: $(patsubst tests/bench/bench_%.c,$(BUILD)/tests/bench/bench_%,$(wildcard tests/bench/bench_*.c))
	@for program in $^; do $$program || exit; done

bench/%: $(BUILD)/tests/bench/bench_%
	@$<

$(BUILD)/tests/bench/bench_sight: TEST_LIBS += $(call pkg_config,--libs libtcod)
