/* What the files of the map editor share. */
#ifndef INFLUENCE_EDITOR_EDITOR_H
#define INFLUENCE_EDITOR_EDITOR_H

#include "engine/editor/editor.h"
#include "games/influence/format/format.h"
#include "games/influence/rules/symmetry.h"

/* A map being edited, in edits.c. Each edit keeps the map a valid one. */

/* Starts as {0}, but for its map. Owns everything in it. */
typedef struct {
	HexMap map;
	Symmetry symmetry; /* every edit of cells is made in each of its images too */

	int own_teams, fitted_teams; /* how many there were before the symmetry came, and after */
	const char *warning; /* how the symmetry spoilt an edit, for the editor to tell; or NULL */

	/* Set by hexmap_edit_inspect. */
	int twinless; /* the cells that hexmap_edit_lacks_twin */
	unsigned missing_teams;
	bool *cut_off; /* for each cell: no links lead from it to the largest region */
	int cut_off_count;
	Point first_cut_off;
} EditedMap;

/* Brings the faults up to date, after any change. */
void hexmap_edit_inspect(EditedMap *edited);

/* Whether there is a cell there, and the symmetry puts one of its images off the grid. */
bool hexmap_edit_lacks_twin(const EditedMap *edited, Point at);

/* Also adds the teams that it needs, and drops any unused ones that the last symmetry added. */
void hexmap_edit_set_symmetry(EditedMap *edited, Symmetry symmetry);

#define EDIT_OVERRULED "Twins must match, so part of that was undone. Try :symmetry off."

/* Puts a cell, or an absent one, in a place and in its images. */
void hexmap_edit_paint(EditedMap *edited, Point at, Hex hex);

/* Whether two cells differ in more than their links. */
bool hexmap_edit_differs(Hex a, Hex b);

/* In place of a team, this stands for no cell. */
enum { ABSENT = NEUTRAL - 1 };

typedef enum { HEX_SET_TEAM, HEX_ADD_VALUE, HEX_SET_MAX } HexChange;

void hexmap_edit_block(EditedMap *edited, Rect block, HexChange change, int amount);

/* All that the block's cells have between them: the greatest maximum, and every link. */
Hex hexmap_edit_union(const EditedMap *edited, Rect block);

/* Cuts those links if any cell of the block has one of them, and otherwise makes them. */
void hexmap_edit_toggle_links(EditedMap *edited, Rect block, unsigned links);

/* New places get neutral cells. The cells of a team that goes become neutral. */
void hexmap_edit_resize(EditedMap *edited, Point size, int teams);

/* Removes the cells outside the largest hexagon that fits about the middle. */
void hexmap_edit_cut_hexagon(EditedMap *edited);

/* A map as vim's grammar sees it, in tiles.c. */

/* What a cell's symbol shows. In either layer, a place with no cell is a space. */
typedef enum { LAYER_VALUES, LAYER_TEAMS } HexLayer;

#define LAYER_NAMES "values teams"

TileMap hexmap_tiles(const HexMap *map, HexLayer layer);

/* A cell as a tile of that set, with no id; and the reverse, with no links. */
Tile hexmap_tile(const TileSet *set, Hex hex);
Hex hexmap_tile_hex(Tile tile);

/*
 * Makes the map of the tiles, with any further teams that they have. False if symmetry then added
 * changes of its own.
 */
bool hexmap_take_tiles(EditedMap *edited, TileMap *tiles);

/* The editor itself. */

/* After `h`, digits toggle links as ever; but Enter takes them back, and sets the height. */
typedef struct {
	bool stands;
	int height;   /* as typed so far */
	int revision; /* before the `h` */
	Point cursor; /* likewise */
} HeightOffer;

typedef struct {
	EditedMap edited;
	Grid grid;
	HexLayer layer;
	Dialect dialect;
	bool binary; /* the format that it was read in, for a name that doesn't tell */
	HeightOffer offer;
	const char *asked; /* the command whose number is being asked for */
} HexMapDocument;

static inline EditedMap *edited_of(const Editor *editor)
{
	return &((HexMapDocument *)editor->document)->edited;
}

extern const EditorKind hexmap_editor;
extern const EditorCommand hexmap_editor_commands[];

/* :balance and :arena, which are in trials.c. */
void hexmap_editor_balance(Editor *editor, const char *unused);
void hexmap_editor_arena(Editor *editor, const char *words);

const char *hexmap_editor_symmetry_name(Symmetry symmetry);

/* What the editor shows, on a screen and in words, in draw.c. */
extern const char *const hexmap_editor_ways[LINKS];
void hexmap_editor_draw(Editor *editor, Canvas canvas);
void hexmap_editor_tell_cell(const void *document, Point at, FILE *out);
void hexmap_editor_tell_map(Editor *editor, FILE *out);

#endif
