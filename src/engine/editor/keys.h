/* The editors' usual keys, which are not vim's: counts, the visual block, repeat and tools. */
#ifndef ENGINE_EDITOR_KEYS_H
#define ENGINE_EDITOR_KEYS_H

#include "engine/editor/editor.h"

enum {
	ACT_COMMAND = ACT_FRAME,
	ACT_ROW_START,
	ACT_ROW_END,
	ACT_COUNT,
	ACT_VISUAL,
	ACT_YANK,
	ACT_PUT,
	ACT_TRIAL,
	ACT_SAVE_QUIT,
	ACT_ABANDON,
	ACT_VIM,  /* any key of the grammar's */
	ACT_TOOL, /* and one more for each further tool */
};

/* A key of the usual set. */
void editor_key(Editor *editor, const Input *input);

/* Does what the input's action says, in either set. `count` is 0 if none was typed. */
void editor_act(Editor *editor, const Input *input, int count);

#endif
