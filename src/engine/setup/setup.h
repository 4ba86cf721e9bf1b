/* The screen on which a game is set up: its content, and a row for each of its fields. */
#ifndef ENGINE_SETUP_SETUP_H
#define ENGINE_SETUP_SETUP_H

#include "engine/play/play.h"

/* Starts the game, whose set-up is in the entry's params. The form closes if this returns true. */
typedef bool SetupStartFn(void *context, const Game *game, const Entry *entry, Diags *diags);

/* What the game is being set up for. */
typedef struct {
	const char *title; /* NULL for the game's own */
	const char *verb;  /* what the accept key does: "start" */
	const char *rules; /* as Screen has it */
	/* The form then has a row for the game. It makes no content for a race, so none is seen. */
	bool at_table;
	const SetupField *fields; /* the caller's own, which follow the game's; or NULL */
	SetupStartFn *start;
	void *context;
} SetupPurpose;

/* Starts from the entry and its set-up. One with no key and no path stands for new content. */
bool setup_open_for(App *app, const Game *game, const Entry *entry, SetupPurpose purpose,
		    Diags *diags);

/* For a game at this keyboard, which takes the place of any in progress under the same key. */
OpenFn setup_open;
/* The same, starting from a game in progress. The last two are as in SetupPurpose. */
void setup_again(App *app, const Game *game, const Journal *journal, SetupStartFn *start_game,
		 void *context);
/* setup_again for the game on that screen, which closes when the new one starts. */
void setup_replace(Play *play);

/* Pushes a screen of the twists of a game that has some. The app's options keep the choice. */
void setup_choose_twists(App *app, const Game *game);

/* All of a game's generated content shares one save, and one line of the records. A new string. */
char *setup_generated_key(const Game *game);

#endif
