/*
 * What the play screen shows: the story, the sheet, the actions and the prompt. view.c changes it.
 */
#ifndef GAMES_MORPHEUS_VIEW_DRAW_H
#define GAMES_MORPHEUS_VIEW_DRAW_H

#include "engine/play/play.h"
#include "games/morpheus/rules/state.h"
#include "games/morpheus/view/party.h"
#include "ui/canvas.h"
#include "ui/pager.h"

typedef enum { PAGE_STORY, PAGE_FRONT, PAGE_BACK, PAGE_SHEET, PAGE_PICTURE } DreamPage;

/* What the last move did that is worth an animation. */
typedef enum { MOMENT_NONE, MOMENT_STRUCK, MOMENT_HURT, MOMENT_WON, MOMENT_DIED } Moment;

typedef struct {
	DreamPage page;
	Pager pager;   /* a paragraph for each kept passage that has been revealed */
	int forgotten; /* the tale's, when the pager was filled */
	int revealed;  /* the number of the first passage that the opening still holds back */
	bool scrolled; /* by the reader, so that the pane no longer follows the story */
	int sheet_top; /* how many belongings the sheet has scrolled past */
	Vitals before, now;
	Moment moment;
	Animation animation;
	Prompt prompt;
	Rect buttons[ACTIONS]; /* as last drawn */

	char *transcript; /* the file that would be replaced, while that is being asked */
} DreamView;

/* Brings the pane up to `revealed`, and has it follow the story again. */
void dream_view_update(Play *play, DreamView *view);

/* Whether the reader has yet to see something: the opening, or rows below the pane. */
bool dream_view_has_more(const Play *play, const DreamView *view);

void dream_view_draw(Play *play, void *data, Canvas canvas);

/* The four actions under the story, each with its label and what it would do. */
enum { BUTTON_ROWS = 2 };

/* BUTTON_ROWS, or one for each action where their labels need it. */
int buttons_rows(const DreamState *state, int width);

/* Points at `chosen`, which may be NOTHING, and notes where each action was drawn. */
void buttons_draw(const DreamState *state, int chosen, Canvas canvas, Rect places[ACTIONS]);

#endif
