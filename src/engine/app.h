/* What every screen of a running parlor may reach. The shell owns the one App. */
#ifndef ENGINE_APP_H
#define ENGINE_APP_H

#include "base/home.h"
#include "engine/store/records.h"
#include "ui/ui.h"

typedef struct Game Game;

typedef struct Match Match; /* engine/play/match.h */

typedef enum { GAME_SHOWN, GAME_CHANGED, GAME_RECORDED, GAME_CLOSED } GameEvent;

typedef struct Catalog Catalog; /* engine/catalog.h */

/* The host, as the games reach it. It has all of these functions, or none. */
typedef struct {
	/* Hears of every game that is saved. The match lasts until it is closed. */
	void (*tell)(void *context, const Match *match, GameEvent event);
	void (*list_works)(void *context, Catalog *catalog);
	/* Says on the message line what the work is now called. */
	bool (*publish)(void *context, const Game *game, const char *path, Diags *diags);
	/* Copies the work that a file of the shelf is in. Returns that file's new path, or NULL. */
	char *(*copy)(void *context, const char *path, Diags *diags);
	Graves (*graves)(void *context, const char *game, int place);
	void *context;
} Observer;

typedef struct {
	Ui ui;
	Home home;
	Records records;
	Params options; /* all of the command line's */
	/* What the editors' vim keys remember, or NULL; and the commands that start it off. */
	struct VimMemory *vim_memory;
	const Strings *vim_lines;
	Observer observer; /* optional */

	bool game_saved; /* the last game to be closed had a save, and it was up to date */
	Diags losses;    /* what could not be saved, to be told again on leaving */
	/* A file for the shell to open in $VISUAL, after which the top screen resumes. */
	char *outside_file;
	int outside_line;   /* or 0 */
	int outside_status; /* how that editor exited */
} App;

/* Asks for the player's own editor on a file. False, with an error, in a kiosk. */
bool app_edit_outside(App *app, Place place, Diags *diags);

/* The latest at that Result.place. It reads the host's database, so ask only on arriving there. */
Graves app_graves(const App *app, const char *game, int place);

/* Puts the gravest fault on the message line, and empties `diags`. */
void app_complain(App *app, Diags *diags);

/* Of the warnings from opening a file, a player hears only that its text may be misread. */
void app_warn_of_guess(App *app, const Source *source, const Diags *diags);

/* Tells the player, now and on leaving, that something which is being closed is not saved. */
void app_note_loss(App *app, const char *what, const char *why);
/* Advice for a newcomer, shown once ever. It waits for another call if the line is in use. */
void app_tip(App *app, const Screen *screen, const char *name, const char *text);

#endif
