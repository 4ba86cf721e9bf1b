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

LIBRARIES = ncursesw termkey inih jansson
WARNINGS = -Wall -Wextra -Wconversion
OWN_CPPFLAGS := -std=c11 -D_GNU_SOURCE -DPARLOR_DATADIR='"$(DATADIR)/parlor"' -Isrc \
	$(filter-out -D%,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES) 2>/dev/null)) -DNCURSES_WIDECHAR
LDLIBS += $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lm -pthread
COMPILE = $(CC) $(OWN_CPPFLAGS) $(CPPFLAGS) $(WARNINGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)
JOBS = $(if $(findstring -j,$(MAKEFLAGS)),,-j$(shell nproc 2>/dev/null || echo 2))

objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard $(1))))
CORE = $(call objects,src/*/*.c src/games/*/*.c) $(BUILD)/theme_base.o
SUPPORT = $(call objects,tests/support/*.c)
FUZZ_TARGETS = $(filter-out %/main.o,$(call objects,tests/fuzz/*.c))
TESTS = $(call objects,tests/*.c tests/unit/*.c tests/unit/*/*.c tests/terminal/*.c)
MAPS = $(patsubst %.csv,%.map,$(wildcard maps/*.csv))
C_FILES = $(shell find src tests -name '*.[ch]')

.PHONY: all play test screens bench fuzz lint format clean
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
	$(COMPILE) $(if $(filter tests/%,$<),-Itests) -MMD -MP -c -o $@ $<

$(BUILD)/src/shell/games.o: $(wildcard src/games/*/*.h)

$(BUILD)/theme_base.o: $(sort $(wildcard themes/base/*.ini)) $(BUILD)/flags
	{ echo 'const unsigned char theme_base[] = {'; \
	  grep -hv '^#' $(filter %.ini,$^) | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'; \
	  echo '0};'; } >$(@:.o=.c)
	$(COMPILE) -c -o $@ $(@:.o=.c)

# Changes only when the flags do, and so rebuilds everything just then.
$(BUILD)/flags: FORCE
	@$(PKG_CONFIG) --exists $(LIBRARIES) || { echo "'make play' installs what is missing." >&2; exit 1; }
	@mkdir -p $(@D)
	@echo '$(subst ',,$(COMPILE) $(LDFLAGS))' | cmp -s - $@ || echo '$(subst ',,$(COMPILE) $(LDFLAGS))' >$@
FORCE:

$(BUILD)/run-tests: $(TESTS) $(FUZZ_TARGETS) $(SUPPORT) $(CORE)
	$(LINK) -lcmocka
$(BUILD)/run-bench: $(call objects,tests/bench/*.c) $(SUPPORT) $(CORE)
	$(LINK) -lcmocka
$(BUILD)/run-fuzz: $(call objects,tests/fuzz/*.c) $(SUPPORT) $(CORE)
	$(LINK) -lcmocka -fsanitize=fuzzer

play:
	@.ci/need play
	@$(MAKE) -s $(JOBS) all
	@./$(PROGRAM)

test screens:
	@.ci/need play test
	@$(MAKE) -s $(JOBS) all $(BUILD)/run-tests
	@$(BUILD)/run-tests $(if $(filter screens,$@),--rewrite) $(PROGRAM) $(ONLY)

bench:
	@$(MAKE) -s $(JOBS) all $(BUILD)/run-bench
	@CAMPAIGN='$(abspath $(CAMPAIGN))' $(BUILD)/run-bench $(PROGRAM) $(ONLY)

fuzz:
	@.ci/need play test fuzz
	@$(MAKE) -s $(JOBS) CC=clang BUILD=.build/fuzz .build/fuzz/run-fuzz \
		CFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
	@tests/fuzz/run .build/fuzz $(FUZZ_SECONDS) $(ONLY)

# ONLY here is a list of files.
lint:
	clang-format --dry-run -Werror $(or $(ONLY),$(C_FILES))
	echo $(filter %.c,$(or $(ONLY),$(C_FILES))) | xargs -n 4 -P "$$(nproc)" \
		sh -c 'clang-tidy --quiet "$$@" -- $(subst ",\",$(subst ',,$(OWN_CPPFLAGS))) -Itests 2>/dev/null' sh

format:
	clang-format -i $(or $(ONLY),$(C_FILES))

clean:
	rm -rf .build parlor generate_map $(MAPS) parlor-*.tar.gz parlor_*.deb

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
