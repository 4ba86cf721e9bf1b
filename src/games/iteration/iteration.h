/* What the game's table is made from, and what its catalog shows between levels. */
#ifndef ITERATION_ITERATION_H
#define ITERATION_ITERATION_H

#include "engine/catalog.h"
#include "engine/encounter.h"
#include "engine/game.h"
#include "engine/play/play.h"
#include "games/iteration/format/outline.h"

/* catalog.c. Each is the Game's function of that name. */
bool level_catalog_list(Catalog *catalog, const char *path);
void level_catalog_summarize(const App *app, const Game *game, char text[SENTENCE_SIZE]);
OpenFn level_catalog_open;
void level_catalog_advance(App *app, const Game *game, const Journal *won);
Entry level_catalog_sequel(App *app, const Journal *won);
bool level_catalog_open_plain(const App *app, const Game *game, Entry *entry, FILE *out,
			      Diags *diags);

/* commands.c. `check` and `solve` take a level, or a campaign by its folder or its outline. */
void level_check_path(const char *path, const Params *params, Diags *diags);
bool level_solve_command(const Source *source, const Params *params, Work *work, FILE *out,
			 Diags *diags);
bool level_generate_command(uint64_t seed, const Params *params, Work *work, FILE *out,
			    Diags *diags);

extern const Encounter level_encounter;
extern const View level_view;

/* view/fresh.c. Adds a row for a new level of each difficulty. */
void fresh_list(Catalog *catalog);
/* If the game was of such a level, the entry for another as hard; else an empty one. */
Entry fresh_sequel(const Journal *won);

/* view/story.c. One step of a campaign. Owns everything in it. */
typedef struct {
	ChapterKind kind;
	char *text;           /* a scene's, or the note under the title */
	char *title, *author; /* the campaign's own, or NULL */
	Entry entry;          /* a level's own; else the step after this, with no path at the end */
} StoryStep;

void story_step_free(StoryStep *step);

/* Each is for a title or a scene. The screen takes the step over. */
void story_open(App *app, const Game *game, StoryStep step);
void story_print(const StoryStep *step, FILE *out);

/* A small level in mid-play, for the menu. */
void story_draw_preview(Canvas canvas);

#endif
