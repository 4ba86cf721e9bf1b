/* The level editor and the campaign editor. */
#ifndef ITERATION_EDITOR_EDITOR_H
#define ITERATION_EDITOR_EDITOR_H

#include "engine/editor/editor.h"
#include "games/iteration/format/outline.h"
#include "games/iteration/rules/state.h"
#include "ui/list.h"

/* The solver's answer, which is played on the board while the editor's `wake_at` is set. */
typedef struct {
	Level *level; /* owned, as the others are */
	char *moves;
	LevelState state;
	int played;
	int without; /* the device that it goes round, or NOWHERE */
} Showing;

/* The editor's document. Owns its level. */
typedef struct {
	Level *level;
	Grid grid;
	bool linking;
	Point link_from;
	Showing showing;
} LevelDocument;

extern const EditorKind level_editor;
extern const EditorCommand level_editor_commands[];

/* Makes *slot the first `size` bytes of the text, or NULL if they are blank, as a step of undo. */
void level_editor_set_text(Editor *editor, char **slot, const char *text, size_t size);

/* Takes over a level and the moves that win it, and starts to play them. */
void level_editor_show(Editor *editor, Level *level, char *moves, int without);

/* In the first row: the level's title at the left, and those facts at the right. */
void level_draw_heading(const Level *level, const char *facts, Canvas canvas);

/* The Game's `edit`, which gives a folder or an outline to the campaign editor. */
OpenFn level_editor_open;

/* edits.c: each change leaves the level indexed. This is one room, with a start and a terminal. */
Level *level_edit_blank(void);

/* Whatever falls off the map is left out. A start replaces the one before. */
void level_edit_fill(Level *level, Rect block, char symbol);

/* Walls round the edge and floor within, leaving doors, windows and other things as they are. */
void level_edit_room(Level *level, Rect block);

typedef enum { LINK_ADDED, LINK_CHANGED, LINK_REMOVED, LINK_FULL } LinkChange;

/* Links two devices. To make a link that is already there removes it. */
LinkChange level_edit_link(Level *level, Point from, Point to, bool inverse);

/* Removes each link with an end in the block, and returns how many. */
int level_edit_unlink(Level *level, Rect block);

/* The map as tiles, with its links as ties; and the reverse, which leaves at most one start. */
TileMap level_edit_tiles(const Level *level);
void level_edit_take_tiles(Level *level, TileMap *tiles);

/* campaign.c has the campaign editor's list and screen, and chapters.c its commands. */
typedef struct {
	Chapter *known; /* every chapter that it has ever listed, so that a number can name one */
	int known_count;
	int order[MOST_ROWS]; /* the outline, as such numbers */
	List list;
	char *title, *author; /* or NULL */

	/* The chosen chapter's file, as last read. */
	int shown; /* its number, or NOWHERE */
	Level *level;
	char *scene;
	int scene_line; /* the one being typed */
} CampaignDocument;

extern const KeyTable keys_campaign;
extern const EditorKind campaign_editor;
extern const EditorCommand campaign_editor_commands[];

const Chapter *campaign_row(const CampaignDocument *document, int row);
const Chapter *campaign_chosen(const CampaignDocument *document);

/* Reads the chosen chapter's file, unless it is the one shown. */
void campaign_show(Editor *editor);

/* Lists a chapter after the chosen one, as a step of undo. False, having said why, if it can't. */
bool campaign_insert(Editor *editor, ChapterKind kind, const char *name);

#endif
