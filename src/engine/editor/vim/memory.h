/* What vim's grammar keeps from one file to the next: registers, mappings, searches and options. */
#ifndef ENGINE_EDITOR_VIM_MEMORY_H
#define ENGINE_EDITOR_VIM_MEMORY_H

#include <stdbool.h>
#include <stdio.h>

#include "engine/editor/vim/pattern.h"
#include "engine/editor/vim/tilemap.h"

enum { LEADER = '\\' };

/* Key codes in a row. Starts as {0}; free `codes`. */
typedef struct {
	int *codes;
	int count;
} Keys;

/* Each character is a key. With `named`, so are <Esc>, <CR>, <C-v>, <Leader> and their like. */
Keys keys_parse(const char *text, bool named);
void keys_print(const Keys *keys, FILE *out);

#define REGISTER_NAMES "0123456789abcdefghijklmnopqrstuvwxyz-"

enum { REGISTERS = sizeof REGISTER_NAMES - 1 };

/* Holds tiles or a macro. */
typedef struct {
	Clip clip;
	Keys keys;
} Register;

typedef struct {
	Keys from, to;
	bool visual; /* it applies during a selection, and not otherwise */
} Mapping;

/* Starts as {0}, and owns everything in it. */
typedef struct VimMemory {
	Register registers[REGISTERS];
	int unnamed;    /* the register that was last filled with tiles */
	int last_macro; /* its name */
	Mapping *mappings;
	int mapping_count;

	Pattern search;
	bool backward;
	char offset_from; /* of the last search: s or e for the match's ends, + for its row, or 0 */
	int offset;
	Pattern substituted; /* the last :s, with its replacement and its flags g and c */
	char *replacement;
	bool everywhere, asks;
	char *last_command;

	bool ignore_case, no_wrap, no_highlight, numbers, relative_numbers;
	bool configured; /* the player's own mappings and options have been read */
	int editions;    /* of maps, so far */
} VimMemory;

/* Frees the memory itself too. It may be NULL. */
void vim_memory_free(VimMemory *memory);

/* The register of that name, in either case; 0 and " are the unnamed one. NULL if there is none. */
Register *register_named(VimMemory *memory, int name);

/* Takes the clip over, and fills the registers that vim would. False if it can't be appended. */
bool register_fill(VimMemory *memory, int name, Clip clip, bool deleted);

/* Takes the keys over. A capital adds them to what is there. */
void register_record(VimMemory *memory, int name, Keys keys);

/* Maps `from` to `to`, or unmaps it if `to` is NULL. Both are written as for keys_parse. */
void mapping_set(VimMemory *memory, const char *from, const char *to, bool visual);

#endif
