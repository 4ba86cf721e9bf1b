/*
 * The campaign editor, whose document is an outline: campaign.c has its list and its screen, and
 * chapters.c the commands that add, edit and play what it lists.
 */
#ifndef ITERATION_EDITOR_CAMPAIGN_H
#define ITERATION_EDITOR_CAMPAIGN_H

#include "engine/editor/editor.h"
#include "games/iteration/format/outline.h"
#include "games/iteration/rules/level.h"
#include "ui/list.h"

/* Owns everything in it. */
typedef struct {
	Chapter *known; /* every one that it has ever listed, so that a number can stand for one */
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

const Chapter *campaign_chosen(const CampaignDocument *document);

/* A chapter's file, as a new string. */
char *campaign_path(const Editor *editor, const Chapter *chapter);

/* Reads the chosen chapter's file, unless it is the one shown. */
void campaign_show(Editor *editor);

/* Lists a chapter after the chosen one, as a step of undo. False, having said why, if it can't. */
bool campaign_insert(Editor *editor, ChapterKind kind, const char *name);

#endif
