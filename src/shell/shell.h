/* A running parlor, less its terminal: the App, with the settings and the options applied to it. */
#ifndef SHELL_SHELL_H
#define SHELL_SHELL_H

#include "engine/app.h"
#include "shell/settings.h"

typedef struct Visit Visit; /* host/visit.h */

typedef enum { BACKGROUND_DARK, BACKGROUND_LIGHT, BACKGROUND_UNKNOWN } Background;

/* What the terminal and the locale can do. */
typedef struct {
	ColorDepth depth;
	bool unicode;
	Background background;
	bool slow; /* the link to the terminal has proved slow */
} Abilities;

/* Must not move once it is open. */
typedef struct {
	App app;
	Visit *visit;
	Settings settings;
	Abilities abilities;
	Diags faults;  /* of the settings and the theme, which never stop the program */
	bool starting; /* the first frame is being drawn, and may leave slow things for the next */
	bool wants_lobby; /* under --plain, the menu has asked for the lobby */
} Shell;

/* An option that no command line has, which `host login` sets for a guest. */
#define OPTION_GUEST "as-guest"

/* The options are checked already. False, with an error, if a kiosk can't be set up. */
bool shell_open(Shell *shell, const Params *options, Abilities abilities, Diags *diags);
void shell_close(Shell *shell);

/* The seconds after which an idle player is sent away; 0 for never. */
int shell_patience(const Shell *shell);
/* Closes the screens, and tells what was not saved, and whether the player was `idle`. */
void shell_leave(Shell *shell, bool idle, Diags *diags);

/* What the environment says of the terminal, for when there is no asking it. */
Abilities shell_guess_abilities(bool unicode);

/* Loads the theme that is asked for now, and then does shell_adapt. */
void shell_load_theme(Shell *shell);

/* Brings the screens in line with the settings and the abilities, after either has changed. */
void shell_adapt(Shell *shell);

/* ui_key, which also opens the help screen when that is asked for. */
int shell_key(Shell *shell, Key key);

/* Runs the screens until the last closes. False, with an error, if there is no terminal. */
bool loop_run(Shell *shell, Diags *diags);

#endif
