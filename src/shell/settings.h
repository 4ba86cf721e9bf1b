/* The player's config.ini, as parlor-files(5) describes it. A faulty line is passed over. */
#ifndef SHELL_SETTINGS_H
#define SHELL_SETTINGS_H

#include "base/home.h"
#include "base/params.h"
#include "base/str.h"

#define SETTINGS_SECTION "display"
#define KEYS_SECTION "keys."

typedef struct {
	const char *name;
	const char *label;
	const char *choices; /* the first is the default; NULL for the theme, which is any name */
	const char *help;
} Setting;

enum {
	SETTING_THEME,
	SETTING_GLYPHS,
	SETTING_DETAIL,
	SETTING_ANIMATION,
	SETTING_MOUSE,
	SETTING_KEYBOARD,
	SETTING_VIM,
	SETTING_COUNT
};

extern const Setting setting_table[SETTING_COUNT];

/* Starts as {0}. */
typedef struct {
	Params display;
	int theme_line; /* where the file names the theme */
	Params rebound; /* as Keymap takes them */
	Strings vim;    /* the [vim] section, as : commands */
} Settings;

void settings_load(Settings *settings, const Home *home, Diags *diags);
void settings_read(Settings *settings, const Source *source, Diags *diags);
void settings_free(Settings *settings);

/* The value in force: the player's, or the default. */
const char *settings_get(const Settings *settings, int setting);

/* Changes one line of config.ini, and keeps every other. A NULL value removes it. */
bool settings_store(const Home *home, const char *section, const char *key, const char *value,
		    Diags *diags);

/* Whether an INI file is one of settings rather than a theme. */
bool settings_recognize(const Source *source);

#endif
