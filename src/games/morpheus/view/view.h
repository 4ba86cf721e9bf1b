/*
 * Reading a dream: the story pane, the party's sheet, the four actions and the prompt. view.c
 * takes the keys, and view_draw.c keeps the pane up to date and draws.
 */
#ifndef MORPHEUS_VIEW_VIEW_H
#define MORPHEUS_VIEW_VIEW_H

#include "engine/play/play.h"
#include "games/morpheus/view/party.h"
#include "ui/pager.h"

typedef enum { LEAF_STORY, LEAF_FRONT, LEAF_BACK, LEAF_SHEET } Leaf;

typedef struct {
	Leaf leaf;
	Pager pager;   /* a paragraph for each kept passage that has been revealed */
	int forgotten; /* the tale's, when the pager was filled */
	int revealed;  /* the number of the first passage that the opening still holds back */
	bool scrolled; /* by the reader, so that the pane no longer follows the story */
	Vitals before, now;
	Prompt prompt;
	Rect buttons[ACTIONS]; /* as last drawn */
	bool editing;          /* the file is out with the player's own editor */
	char *transcript;      /* the file that would be replaced, while that is being asked */
} Reading;

extern const View morpheus_view;

/* Brings the pane up to `revealed`, and has it follow the story again. */
void reading_update(Play *play, Reading *reading);

/* Whether the reader has yet to see something: the opening, or rows below the pane. */
bool reading_has_more(const Play *play, const Reading *reading);

void reading_draw(Play *play, void *view, Canvas canvas);

#endif
