/* What the parts of the play screen share. view.c takes the keys, and the other files draw. */
#ifndef MORPHEUS_VIEW_VIEW_H
#define MORPHEUS_VIEW_VIEW_H

#include "games/morpheus/morpheus.h"
#include "games/morpheus/rules/narrator.h"
#include "ui/pager.h"
#include "ui/widgets.h"

enum { MARK_WIDTH = 2 }; /* of the glyph before a passage, an action or the prompt */

typedef enum { PAGE_STORY, PAGE_FRONT, PAGE_BACK, PAGE_SHEET, PAGE_PICTURE } DreamPage;

/* What the last move did that is worth an animation. */
typedef enum { MOMENT_NONE, MOMENT_STRUCK, MOMENT_HURT, MOMENT_WON, MOMENT_DIED } Moment;

/* The numbers at one moment, so that what a move changes can stand out. */
typedef struct {
	double values[BUILT_IN_VALUES];
	int fights_won; /* by blows or by talk */
} Vitals;

typedef struct {
	DreamPage page;
	Pager pager; /* the passages that have been revealed, and then blank rows for the actions */
	int passages;  /* how many the pager has */
	int forgotten; /* the tale's, when the pager was filled */
	int revealed;  /* the number of the first passage that the opening still holds back */
	bool scrolled; /* by the reader, so that the pane no longer follows the story */
	int sheet_top; /* how many belongings the sheet has scrolled past */
	Vitals before, now;
	Moment moment;
	Animation animation;
	Prompt prompt;
	Rect buttons[ACTIONS]; /* as last drawn */
	char *transcript;      /* the file that would be replaced, while that is being asked */
} DreamView;

static inline Canvas rows_from(Canvas canvas, int y)
{
	return canvas_pane(canvas, 0, y, canvas.width, canvas.height - y);
}

/* Whether the story is on show, and waits for an action. */
static inline bool dream_view_offers_actions(const DreamState *state, const DreamView *view)
{
	return view->page == PAGE_STORY && state->fate == FATE_OPEN &&
	       view->revealed == tale_end(&state->tale);
}

/* Brings the story's pane up to `revealed`, and has it follow the story again. */
void dream_view_update(Play *play, DreamView *view);
void dream_view_draw(Play *play, void *data, Canvas canvas);

/* The four actions take one, two or four rows. */
int buttons_rows(const DreamState *state, int width);
/* Points at `chosen`, which may be NOTHING, and notes where each action was drawn. */
void buttons_draw(const DreamState *state, int chosen, Canvas canvas, Rect places[ACTIONS]);

/* The party's sheet in a column. `key` is the one that shows what doesn't fit. */
void party_draw(const DreamState *state, const Vitals *before, const char *key, Canvas canvas);
/* The rows that party_draw needs for the health bars and the belongings. */
int party_least_rows(const DreamState *state);
/* The sheet in two columns, with no enemy. It skips *top belongings, and keeps that in range. */
void party_draw_spread(const DreamState *state, const Vitals *before, int *top, Canvas canvas);
/* The party's health and any enemy's, in one row. */
void party_draw_strip(const DreamState *state, Canvas row);
/* The whole sheet as lines of text. */
void party_print(const DreamState *state, FILE *out);

/* Stars, which keep their places on the screen whatever the canvas. */
void cover_draw_sky(Canvas canvas);
/* The title page: the cover or the moon, the title and META, as much as fits. */
void cover_draw_front(const Dream *dream, Canvas canvas);
/* As much of the end of the story as fits, for someone who only looks on. */
void draw_latest_passages(const DreamState *state, Canvas canvas);
/* The last page: how the dream ended, what happened on the way, and the endings found. */
void cover_draw_back(const Play *play, Canvas canvas);

/* Puts a bookmark in the first free slot. If there is none, the list opens to choose one. */
void bookmarks_add(Play *play);
void bookmarks_open(Play *play);

/* The story so far as plain text. transcript_ask asks for a file, and again before replacing it. */
void transcript_ask(Play *play);
void transcript_print(const Journal *journal, const Dream *dream, FILE *out);
bool transcript_write(const Home *home, const Journal *journal, const Dream *dream,
		      const char *path, Diags *diags);

#endif
