/* Runs of keys, and vim's way of writing them: r#<Esc>j. */
#ifndef ENGINE_EDITOR_VIM_NOTATION_H
#define ENGINE_EDITOR_VIM_NOTATION_H

#include <stdbool.h>
#include <stdio.h>

enum { LEADER = '\\' };

/* Key codes in a row. Starts as {0}; free `codes`. */
typedef struct {
	int *codes;
	int count;
} Keys;

/* Each character is a key. With `named`, so are <Esc>, <CR>, <C-v>, <Leader> and their like. */
Keys keys_parse(const char *text, bool named);
void keys_print(const Keys *keys, FILE *out);

#endif
