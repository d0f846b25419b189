# make lint: format, clang-tidy, strict warnings, include direction, purity and circles of calls.

C_FILES := $(sort $(shell find src include tests .make -name '*.[ch]'))
# libtcod is installed for benchmarks only.
TIDY_FILES ?= $(filter-out %/bench_sight.c,$(filter %.c,$(C_FILES)))

.PHONY: format lint lint-format lint-tidy lint-warnings lint-layers lint-purity lint-circles
.PHONY: objects

NEEDS.lint := build test lint
lint: lint-format lint-tidy lint-warnings lint-layers lint-purity lint-circles

NEEDS.format := lint
format:
	@clang-format -i $(C_FILES)

lint-format:
	@clang-format --dry-run --Werror $(C_FILES)

lint-tidy: $(TIDY_FILES:%=tidy/%)

# clang-tidy counts the warnings that it hides in system headers, so only a failure is shown.
tidy/%: %
	@report=$$(clang-tidy --quiet $< -- $(BASE_FLAGS) $(TEST_FLAGS) 2>&1) || \
		{ printf '%s\n' "$$report"; exit 1; }

objects: $(SOURCES:%.c=$(BUILD)/%.o)

# Without PIE, constant tables of pointers are read-only data, which lint-purity relies on.
lint-warnings:
	@$(MAKE) -s BUILD=build/strict CFLAGS=-O2 VARIANT_FLAGS='-Werror -fno-pie' objects

lint-layers:
	@sh .make/check-layers

lint-purity: lint-warnings
	@sh .make/check-purity build/strict

lint-circles: lint-warnings
	@sh .make/check-circles build/strict
