# The benchmarks of docs/performance.md. Each tests/bench/bench_NAME.c is a program that prints its
# rows of the table, with the help of the other files there. One alone: make bench/NAME

# A packed repo of Linux, which is made from Debian's linux-source unless another is named.
BENCH_REPO ?= build/linux
NETHACK_DIR ?= /usr/lib/games/nethack

BENCHES := $(addprefix $(BUILD)/tests/bench/bench_,start commit play sight markers turn scale frame)
BENCH_SUPPORT := $(patsubst %.c,$(BUILD)/%.o,\
	$(filter-out tests/bench/bench_%,$(wildcard tests/bench/*.c)))
RUN_BENCH = DUNGEON_BIN='$(abspath $(BUILD)/dungeon)' BENCH_REPO=$(call quote,$(BENCH_REPO)) \
	NETHACK_DIR=$(call quote,$(NETHACK_DIR)) sh .make/run-bench
BENCH_INPUTS := $(BUILD)/dungeon $(filter build/linux,$(BENCH_REPO))

.PHONY: bench

NEEDS.bench := build test bench
bench: $(BENCHES) $(BENCH_INPUTS)
	@$(RUN_BENCH) $(BENCHES)

bench/%: $(BUILD)/tests/bench/bench_% $(BENCH_INPUTS)
	@$(RUN_BENCH) $<

$(BENCHES): %: %.o $(BENCH_SUPPORT) $(BUILD)/libsupport.a $(BUILD)/libdungeon.a
	@$(LINK) -o $@ $^ $(LIBS) $(TEST_LIBS)

$(BUILD)/tests/bench/bench_sight: TEST_LIBS += $(call pkg_config,--libs libtcod)

build/linux:
	@sh .make/pack-linux $@
