# Installing and packaging.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
BASHDIR ?= $(PREFIX)/share/bash-completion/completions
ZSHDIR ?= $(PREFIX)/share/zsh/site-functions
MODDIR ?= $(PREFIX)/share/dungeon/mods
GH_EXTENSION = $(or $(XDG_DATA_HOME),$(HOME)/.local/share)/gh/extensions/gh-dungeon
RELEASE := dungeon-$(VERSION)

# A shell word for a path under DESTDIR. Not every shell expands the ~ in PREFIX=~/.local.
staged = $(call quote,$(DESTDIR)$(if $(filter ~/%,$(firstword $(1))),$(HOME)$(1:~/%=/%),$(1)))

# $(call place,MODE,FILE,FOLDER,NAME,ALIAS) installs a file, and any link by which git finds it.
define place
	umask 022 && mkdir -p $(call staged,$(3))
	install -m $(1) $(2) $(call staged,$(3)/$(4))
	$(if $(5),ln -sf $(4) $(call staged,$(3)/$(5)))
endef

define remove
	rm -f $(call staged,$(3)/$(4)) $(if $(5),$(call staged,$(3)/$(5)))
endef

# Calls $(1) for everything that is installed.
define each_file
	$(call $(1),755,$(BUILD)/dungeon,$(BINDIR),dungeon,git-dungeon)
	$(call $(1),644,docs/dungeon.1,$(MANDIR)/man1,dungeon.1,git-dungeon.1)
	$(call $(1),644,data/completions/dungeon.bash,$(BASHDIR),dungeon,git-dungeon)
	$(call $(1),644,data/completions/dungeon.zsh,$(ZSHDIR),_dungeon,_git-dungeon)
	$(call $(1),644,data/mods/rubber-duck.yaml,$(MODDIR),rubber-duck.yaml)
endef

.PHONY: install uninstall install-gh uninstall-gh dist deb check-fresh

install: $(BUILD)/dungeon
	$(call each_file,place)

uninstall:
	$(call each_file,remove)

# A copy, because `gh extension install .` only links to the checkout.
install-gh: $(BUILD)/dungeon
	mkdir -p $(call staged,$(GH_EXTENSION))
	install -m 755 $< $(call staged,$(GH_EXTENSION)/gh-dungeon)

uninstall-gh:
	rm -rf $(call staged,$(GH_EXTENSION))

NEEDS.dist := play
dist:
	@test -e .git || { echo 'make dist packs the last commit, so run it in a clone.' >&2; exit 1; }
	@mkdir -p build
	git archive --prefix=$(RELEASE)/ -o build/$(RELEASE).tar.gz HEAD

NEEDS.deb := build deb
deb:
	@rm -rf build/deb/root
	@umask 022 && $(MAKE) --no-print-directory install BUILD=build/deb DESTDIR=build/deb/root \
		PREFIX=/usr ZSHDIR=/usr/share/zsh/vendor-completions \
		$(foreach name,CFLAGS CPPFLAGS LDFLAGS,$(name)="$$(dpkg-buildflags --get $(name))")
	@sh .make/pack-deb build/deb $(VERSION) build

NEEDS.check-fresh := play fresh
check-fresh:
	@sh .make/check-fresh
