# Fits the build to this machine: installs what the goals need, then asks for the libraries' flags.
#
# A target names its groups from needs.txt with `NEEDS.target := group...`. They are installed while
# make reads this file, and so before any job of `make -j` starts. This file is included last.

# Homebrew keeps these packages off the search paths.
BREW := $(patsubst %/bin/brew,%,$(shell command -v brew 2>/dev/null))
ifneq ($(BREW),)
KEGS := $(BREW)/opt/ncurses/lib/pkgconfig:$(BREW)/opt/expat/lib/pkgconfig
export PATH := $(BREW)/opt/ncurses/bin:$(PATH):$(BREW)/opt/llvm@14/bin
# Apple's make runs a simple command itself, by the PATH that it began with, unless SHELL is set.
SHELL := /bin/bash
export PKG_CONFIG_PATH := $(if $(PKG_CONFIG_PATH),$(PKG_CONFIG_PATH):)$(KEGS)
endif

# Before make 4.4, $(shell) sees neither exported variables nor those of the command line.
pass = $(foreach name,$(1),$(name)=$(call quote,$($(name))))
pkg_config = $(shell $(call pass,PATH PKG_CONFIG_PATH) $(PKG_CONFIG) $(1) 2>/dev/null)
NEED = $(call pass,PATH PKG_CONFIG_PATH PKG_CONFIG CC ZIG NO_INSTALL) sh .make/need

GROUPS := $(sort $(foreach goal,$(MAKECMDGOALS),$(NEEDS.$(goal))))
LETTERS := $(filter-out -%,$(firstword $(MAKEFLAGS)x))
DRY_RUN := $(findstring n,$(LETTERS))$(findstring q,$(LETTERS))
ifneq ($(if $(DRY_RUN),,$(GROUPS)),)
ifneq ($(shell $(NEED) install $(GROUPS) && echo ready),ready)
$(error "$(MAKECMDGOALS)" needs what is named above)
endif
endif

LIBRARY_FLAGS := $(filter -I%,$(call pkg_config,--cflags $(LIBRARIES)))
LIBS := $(call pkg_config,--libs $(LIBRARIES)) -pthread

# Where iconv is not in the C library, link it; where a package's header hides that one, say which.
SYSTEM := $(shell uname -s 2>/dev/null)
ifneq ($(filter Darwin OpenBSD,$(SYSTEM)),)
LIBS += -liconv
else ifneq ($(filter FreeBSD DragonFly,$(SYSTEM)),)
LIBRARY_FLAGS += -DLIBICONV_PLUG
endif

# Every object depends on this record, which is rewritten only when it would differ. That is also
# the one time that a build looks for its tools, so a make with nothing to do pays for no probe.
FLAGS := $(COMPILE) $(LINK) $(LIBS)
ifneq ($(FLAGS),$(shell cat $(BUILD)/flags 2>/dev/null))
.PHONY: $(BUILD)/flags
endif

$(BUILD)/flags:
	@$(NEED) check build
	@mkdir -p $(@D)
	@printf '%s\n' $(call quote,$(FLAGS)) >$@
