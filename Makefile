# make         builds ./parlor, and installs nothing
# make play    installs any missing packages, builds and plays
# make test    the same, and runs the tests; ONLY=word runs those with that word in their names
# make bench   measures speed and memory; ONLY works here too
# make fuzz    fuzzes each target for FUZZ_SECONDS
# make screens rewrites the screens that the tests and the README expect
# make lint, make format, make install, make uninstall, make dist, make deb, make clean

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
FUZZ_SECONDS ?= 60

# A second build, with other flags, needs only another BUILD and PROGRAM.
BUILD ?= .build/usual
PROGRAM ?= parlor

HASH := \#
VERSION := $(shell sed -n 's/.*PARLOR_VERSION "\(.*\)"/\1/p' src/engine/command.h)
# The least version of each. The README lists them too.
LIBRARIES = 'ncursesw >= 6.1' 'termkey >= 0.22' 'inih >= 48' 'jansson >= 2.13' \
	'libutf8proc >= 2.5' 'libunibreak >= 1.1' 'sqlite3 >= 3.35' 'libpcre2-8 >= 10.32'
WARNINGS = -Wall -Wextra -Wconversion
OWN_CPPFLAGS := -std=c11 -D_GNU_SOURCE -Isrc \
	$(filter-out -D%,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES) 2>/dev/null)) -DNCURSES_WIDECHAR
LIBS := $(shell $(PKG_CONFIG) --libs $(LIBRARIES) 2>/dev/null)
LDLIBS += $(LIBS) -lm -pthread
TEST_LIBS = $(shell $(PKG_CONFIG) --libs cmocka vterm)
# Hidden, so that no library calls a function of ours that has the name of one of its own.
COMPILE = $(CC) $(OWN_CPPFLAGS) $(CPPFLAGS) $(WARNINGS) -fvisibility=hidden $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)
CORES = $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
JOBS = $(if $(findstring -j,$(MAKEFLAGS)),,-j$(CORES))

objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard $(1))))
CORE = $(call objects,$(shell find src -path 'src/*/*.c')) $(BUILD)/theme_base.o
SUPPORT = $(call objects,tests/support/*.c)
FUZZ_TARGETS = $(filter-out %/main.o,$(call objects,tests/fuzz/*.c))
TESTS = $(call objects,tests/*.c $(shell find tests/unit tests/terminal -name '*.c'))
MAPS = $(patsubst %.csv,%.map,$(wildcard maps/*.csv))
C_FILES = $(shell find src tests -name '*.[ch]')

.PHONY: all play test screens bench fuzz lint format install uninstall dist deb clean
.DELETE_ON_ERROR:

all: $(PROGRAM) generate_map $(MAPS)

$(PROGRAM): $(BUILD)/src/main.o $(CORE)
	$(LINK)

generate_map: | $(PROGRAM)
	ln -sf parlor $@

maps/%.map: maps/%.csv $(PROGRAM)
	./$(PROGRAM) convert $< $@ >/dev/null

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -I$(BUILD) $(if $(filter tests/%,$<),-Itests) -MMD -MP -c -o $@ $<

$(BUILD)/compile-theme: $(call objects,src/compile_theme.c src/base/*.c src/ui/theme*.c \
		src/ui/color.c src/ui/sprite.c)
	$(LINK)
$(BUILD)/theme_base.o: $(BUILD)/compile-theme $(sort $(wildcard themes/base/*.ini))
	$^ >$(@:.o=.c)
	$(COMPILE) -c -o $@ $(@:.o=.c)

# Each of these two files changes only when its text does, and so causes a rebuild just then.
# `make install` takes what was built, whatever its flags were.
remember = mkdir -p $(@D); echo '$(1)' | cmp -s - $@ || echo '$(1)' >$@
$(BUILD)/flags: $(if $(filter install,$(MAKECMDGOALS)),,FORCE)
	@$(PKG_CONFIG) --print-errors --exists $(LIBRARIES) || \
		{ echo "'make play' installs what is missing, but upgrades nothing." >&2; exit 1; }
	@$(call remember,$(subst ',,$(COMPILE) $(LDFLAGS)))
$(BUILD)/datadir.h: FORCE
	@$(call remember,$(HASH)define PARLOR_DATADIR "$(DATADIR)/parlor")
$(BUILD)/src/base/home.o: $(BUILD)/datadir.h
FORCE:

$(BUILD)/run-tests: $(TESTS) $(FUZZ_TARGETS) $(SUPPORT) $(CORE)
	$(LINK) $(TEST_LIBS)
$(BUILD)/run-bench: $(call objects,tests/bench/*.c) $(SUPPORT) $(CORE)
	$(LINK) $(TEST_LIBS)
$(BUILD)/run-fuzz: $(call objects,tests/fuzz/*.c) $(SUPPORT) $(CORE)
	$(LINK) $(TEST_LIBS) -fsanitize=fuzzer

play:
	@.ci/need play
	@$(MAKE) -s $(JOBS) all
	@./$(PROGRAM)

test screens:
	@.ci/need play test deb
	@$(MAKE) -s $(JOBS) all $(BUILD)/run-tests
	@$(BUILD)/run-tests $(if $(filter screens,$@),--rewrite) $(PROGRAM) $(ONLY)

bench:
	@.ci/need play test
	@$(MAKE) -s $(JOBS) all $(BUILD)/run-bench
	@CAMPAIGN='$(abspath $(CAMPAIGN))' $(BUILD)/run-bench $(PROGRAM) $(ONLY)

fuzz:
	@.ci/need play test fuzz
	@$(MAKE) -s $(JOBS) CC=clang BUILD=.build/fuzz .build/fuzz/run-fuzz \
		CFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
	@tests/fuzz/run .build/fuzz $(FUZZ_SECONDS) $(ONLY)

# ONLY here is a list of files. The analyser's usual budget would double the time that CI takes.
# Each file gets a clang-tidy of its own, since the checks of va_list misfire after the first.
ANALYZER = -Xclang -analyzer-config -Xclang max-nodes=40000
lint: $(BUILD)/datadir.h
	@clang-format --dry-run -Werror $(or $(ONLY),$(C_FILES))
	@echo $(filter %.c,$(or $(ONLY),$(C_FILES))) | xargs -n 1 -P $(CORES) \
		sh -c 'clang-tidy --quiet "$$@" -- $(OWN_CPPFLAGS) -I$(BUILD) -Itests $(ANALYZER) 2>/dev/null' sh

format:
	@clang-format -i $(or $(ONLY),$(C_FILES))

BASH_COMPLETION = $(DATADIR)/bash-completion/completions/parlor
ZSH_COMPLETION ?= $(DATADIR)/zsh/site-functions/_parlor
FISH_COMPLETION = $(DATADIR)/fish/vendor_completions.d/parlor.fish
CONTENT = $(shell find levels puzzles maps cartridges -type f ! -name '*.map') $(MAPS) \
	$(wildcard themes/*.ini)
VIMDIR ?= $(DATADIR)/vim/vimfiles
VIM_FILES = $(patsubst themes/vim/%,%,$(wildcard themes/vim/*/*.vim))
PAGES = $(notdir $(wildcard man/*.[0-9]))
page_path = $(DESTDIR)$(MANDIR)/man$(subst .,,$(suffix $(1)))/$(1)
put = umask 022 && mkdir -p "$$(dirname $(2))" && install -m $(or $(3),644) $(1) $(2)
completion = ./$(PROGRAM) completions $(1) >$(BUILD)/$(1) && $(call put,$(BUILD)/$(1),'$(DESTDIR)$(2)')

install: all
	@echo 'Installing parlor in $(DESTDIR)$(BINDIR), and its games in $(DESTDIR)$(DATADIR)/parlor'
	@$(call put,$(PROGRAM),'$(DESTDIR)$(BINDIR)/parlor',755)
	@ln -sf parlor '$(DESTDIR)$(BINDIR)/generate_map'
	@for file in $(CONTENT); do $(call put,$$file,'$(DESTDIR)$(DATADIR)/parlor/'$$file) || exit; done
	@$(foreach page,$(PAGES),$(call put,man/$(page),'$(call page_path,$(page))') &&) true
	@for file in $(VIM_FILES); do $(call put,themes/vim/$$file,'$(DESTDIR)$(VIMDIR)/'$$file) || exit; done
	@$(call completion,bash,$(BASH_COMPLETION))
	@$(call completion,zsh,$(ZSH_COMPLETION))
	@$(call completion,fish,$(FISH_COMPLETION))

uninstall:
	rm -f '$(DESTDIR)$(BINDIR)/parlor' '$(DESTDIR)$(BINDIR)/generate_map'
	@rm -f $(foreach file,$(CONTENT),'$(DESTDIR)$(DATADIR)/parlor/$(file)') \
		$(foreach page,$(PAGES),'$(call page_path,$(page))') '$(DESTDIR)$(BASH_COMPLETION)' \
		$(foreach file,$(VIM_FILES),'$(DESTDIR)$(VIMDIR)/$(file)') \
		'$(DESTDIR)$(ZSH_COMPLETION)' '$(DESTDIR)$(FISH_COMPLETION)'
	@[ ! -d '$(DESTDIR)$(DATADIR)/parlor' ] || find '$(DESTDIR)$(DATADIR)/parlor' -type d -empty -delete

DIST = $(BUILD)/dist/parlor-$(VERSION)
GNU_TAR_FLAGS = $(if $(findstring GNU,$(shell tar --version)),--owner=0 --group=0 --numeric-owner --sort=name)
dist:
	rm -rf $(BUILD)/dist && mkdir -p $(DIST)
	cp -RP Makefile README.md ARCHITECTURE.md CHANGELOG.md LICENSE .ci .clang-format .clang-tidy .gitignore \
		src levels puzzles maps cartridges themes tests man $(DIST)
	rm -f $(addprefix $(DIST)/,$(MAPS))
	tar -czf parlor-$(VERSION).tar.gz $(GNU_TAR_FLAGS) -C $(BUILD)/dist parlor-$(VERSION)

deb:
	@.ci/need play deb
	+@.ci/deb .build/deb $(VERSION) $(JOBS)

clean:
	rm -rf .build parlor generate_map $(MAPS) parlor-*.tar.gz parlor_*.deb

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
