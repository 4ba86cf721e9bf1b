/* The map editor: editor.c has its keys, commands.c its : commands, and draw.c its screen. */
#ifndef INFLUENCE_EDITOR_EDITOR_H
#define INFLUENCE_EDITOR_EDITOR_H

#include "engine/editor/editor.h"
#include "games/influence/editor/tiles.h"
#include "games/influence/format/format.h"

/* After `h`, digits toggle links as ever; but Enter takes them back, and sets the height. */
typedef struct {
	bool stands;
	int height;   /* as typed so far */
	int revision; /* before the `h`, */
	Point cursor; /* and the cursor then */
} HeightOffer;

typedef struct {
	EditedMap edited;
	Grid grid;
	HexLayer layer;
	Dialect dialect;
	bool binary; /* the format that it was read in, for a name that doesn't tell */
	HeightOffer offer;
} HexMapDocument;

extern const EditorKind hexmap_editor;
extern const EditorCommand hexmap_editor_commands[];

/* :balance and :arena, which are in trials.c. */
void hexmap_editor_balance(Editor *editor, const char *unused);
void hexmap_editor_arena(Editor *editor, const char *words);

const char *hexmap_editor_symmetry_name(Symmetry symmetry);

void hexmap_editor_draw(Editor *editor, Canvas canvas);

#endif
