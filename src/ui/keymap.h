/*
 * Keys and what they do. Screens declare actions in tables, the player may rebind any of them,
 * and help and hint lines are made from the result.
 */
#ifndef UI_KEYMAP_H
#define UI_KEYMAP_H

#include "base/key.h"
#include "base/params.h"
#include "ui/theme.h"

enum {
	ACT_NONE,
	ACT_HELP, /* keys_always */
	ACT_REPAINT,
	ACT_SUSPEND,
	ACT_EXIT,
	ACT_LEFT, /* keys_common */
	ACT_DOWN,
	ACT_UP,
	ACT_RIGHT,
	ACT_ACCEPT,
	ACT_BACK,
	ACT_QUIT,
	ACT_PAGE_UP, /* keys_paging */
	ACT_PAGE_DOWN,
	ACT_HALF_UP,
	ACT_HALF_DOWN,
	ACT_TOP,
	ACT_BOTTOM,
	ACT_UNDO, /* the play and editor frames' */
	ACT_REDO,
	ACT_RESTART,
	ACT_HINT,
	ACT_REPEAT,
	ACT_ZOOM_IN, /* bound by each screen that zooms */
	ACT_ZOOM_OUT,
	ACT_FRAME = 100, /* a frame numbers its other actions from here */
	ACT_OWN = 200,   /* and a game or a screen its own from here */
};

typedef struct {
	int action;
	const char *name; /* in settings, and as {name} in hints and rules */
	const char *keys; /* key names with spaces between; "gg" is two keys in a row */
	const char *help;
} Binding;

typedef struct {
	const char *name; /* settings rebind it under [keys.NAME] */
	const char *title;
	const Binding *bindings;
	int count;
	int placed; /* the first so many go by a key's place, not its letter */
	/* If set, this table comes first, and the screen's others need this key before them. */
	int leader;
	/* The names of the actions that a kiosk refuses, which it therefore never offers. */
	const char *kiosk_lacks;
} KeyTable;

#define KEY_TABLE(name, title, bindings) KEY_TABLE_LACKING(name, title, bindings, NULL)
#define KEY_TABLE_LACKING(name, title, bindings, kiosk_lacks)                                      \
	{                                                                                          \
		name, title, bindings, COUNT(bindings), 0, 0, kiosk_lacks                          \
	}

extern const KeyTable keys_always, keys_common, keys_paging;

enum { MOST_KEY_TABLES = 8 };

/*
 * The tables in force on a screen, up to the first NULL. Where two bind one key the first wins,
 * so a screen takes over a shared key by binding it, and offers the shared action another key
 * by declaring that action again under the same name.
 */
typedef struct {
	const KeyTable *tables[MOST_KEY_TABLES];
	const Params *rebound; /* "table.action" to keys */
	bool typing;           /* characters are text, not commands */
	int untyped;           /* but for this one, if any */
	bool kiosk;
} Keymap;

typedef struct {
	int first, second; /* `second` is K_NONE for a single key */
} Stroke;

/* False if the word names neither a key nor two characters. */
bool stroke_parse(const char *word, Stroke *stroke);

/* The keys that a binding has now, whether or not another table takes them first. */
const char *keymap_keys(const Keymap *keymap, const KeyTable *table, const Binding *binding);

const Binding *keymap_find(const Keymap *keymap, Stroke stroke);

/* The tables that a leader leads to, as a keymap of their own. */
Keymap keymap_after_leader(const Keymap *keymap);

/* Whether the key does nothing alone, but starts a stroke of two. */
bool keymap_is_prefix(const Keymap *keymap, int code);

/* False for what a kiosk lacks. Its keys still reach the screen, which says why it refuses. */
bool keymap_offers(const Keymap *keymap, const KeyTable *table, const Binding *binding);

/* As a new string, those of a binding's keys that reach it here, if it is offered. May be empty. */
char *keymap_live_keys(const Keymap *keymap, const KeyTable *table, const Binding *binding);

/*
 * Writes the text with each {name} replaced by a key for that action, {move} by the four direction
 * keys, and each {cubes.lamp:1} by that frame of that role's glyph.
 */
void keymap_expand(const Keymap *keymap, const Theme *theme, const char *text, FILE *out);

#endif
