#include "shell/keys.h"

#include "base/mem.h"

static const Binding menu[] = {
	{ACT_CONTINUE, "continue", "c", "continue the last game, or unsaved edit"},
	{ACT_DAILY, "daily", "d", "today's games"},
	{ACT_EDIT, "edit", "e", "make or change the chosen game's content"},
	{ACT_LOBBY, "lobby", "t", "the lobby: tables, races and the other players"},
	{ACT_RECORDS, "records", "r", "your records"},
	{ACT_SETTINGS, "settings", "s", "theme, glyphs, animation, mouse and keys"},
};

const KeyTable keys_menu = KEY_TABLE("menu", "On the menu", menu);

static const Binding browser[] = {
	{ACT_FILTER, "filter", "/", "show only what matches the words that you type"},
	{ACT_EDIT, "edit", "e C-o", "edit the chosen one"},
	{ACT_NEW, "new", "n C-n", "make a new one"},
};

const KeyTable keys_browser = KEY_TABLE("browser", "In a browser", browser);

static const Binding twists[] = {
	{ACT_TWISTS, "twists", "t C-t", "choose twists, which change the rules"},
};

const KeyTable keys_twists = KEY_TABLE("twists", "For a game with twists", twists);
