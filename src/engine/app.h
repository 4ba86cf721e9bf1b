/* What every screen of a running parlor may reach. The shell owns the one App. */
#ifndef ENGINE_APP_H
#define ENGINE_APP_H

#include "base/home.h"
#include "engine/store/records.h"
#include "ui/ui.h"

typedef struct App App;
typedef struct Catalog Catalog; /* engine/catalog.h */
typedef struct Entry Entry;     /* engine/entry.h */
typedef struct Game Game;       /* engine/game.h */
typedef struct Match Match;     /* engine/play/match.h */

/* Pushes the screens for an entry. False, with errors, if it can't. */
typedef bool OpenFn(App *app, const Game *game, const Entry *entry, Diags *diags);

typedef enum { GAME_SHOWN, GAME_CHANGED, GAME_RECORDED, GAME_CLOSED } GameEvent;

/* The host, as the games reach it. It has all of these functions, or none. */
typedef struct {
	/* Hears of every game that is saved. The match lasts until it is closed. */
	void (*tell)(void *context, const Match *match, GameEvent event);
	/* Adds the published works of the catalog's game. */
	void (*list_works)(void *context, Catalog *catalog);
	/* Publishes a file, and says on the message line what the work is now called. */
	bool (*publish)(void *context, const Game *game, const char *path, Diags *diags);
	/* Gives the player a copy of a published work. Returns the path's twin in it, or NULL. */
	char *(*copy)(void *context, const char *path, Diags *diags);
	Graves (*graves)(void *context, const char *game, int place);
	void *context;
} Observer;

struct App {
	Ui ui;
	Home home;
	Records records;
	Params options;               /* all of the command line's */
	struct VimMemory *vim_memory; /* registers and mappings, which all editors share; or NULL */
	const Strings *vim_lines;     /* the commands in the settings that set those up */
	Observer observer;            /* optional */
	/* Set under --plain, where it takes the place of game_open and play_open. */
	OpenFn *open_in_lines;

	bool game_saved; /* the last game to be closed had a save, and it was up to date */
	Diags losses;    /* what could not be saved, to be told again on leaving */
	/* A file for the shell to open in $VISUAL, after which the top screen resumes. */
	char *outside_file;
	int outside_line;   /* or 0 */
	int outside_status; /* how that editor exited */
};

/* Asks for the player's own editor on a file. False, with an error, in a kiosk. */
bool app_edit_outside(App *app, Place place, Diags *diags);

/* The newest graves at a Result.place. This reads the host's database, so don't ask each frame. */
Graves app_graves(const App *app, const char *game, int place);

/* Puts the gravest fault on the message line, and empties `diags`. */
void app_complain(App *app, Diags *diags);

/* Shows the warning, if `diags` has it, that a file's encoding had to be guessed. */
void app_warn_of_guess(App *app, const Source *source, const Diags *diags);

/* Tells the player, now and on leaving, that something which is being closed is not saved. */
void app_note_loss(App *app, const char *what, const char *why);
/* Shows advice that the player has never seen, unless the message line is in use. */
void app_tip(App *app, const Screen *screen, const char *name, const char *text);

#endif
