/* The shell's own screens, and the parts that they share. Each has a file of its name. */
#ifndef SHELL_SCREENS_H
#define SHELL_SCREENS_H

#include "engine/chooser.h"
#include "engine/play/play.h"
#include "engine/play/ranking.h"
#include "shell/shell.h"

void menu_open(Shell *shell);
/* Lists only that file or folder, unless it is NULL. With `editing`, the accept key edits. */
void browser_open(App *app, const Game *game, const char *only, bool editing);
void daily_screen_open(App *app);
void settings_screen_open(Shell *shell);
void keys_screen_open(Shell *shell);
void files_screen_open(App *app);
/* The screen of all the records. */
void progress_open(App *app);

/* "7/24", or what the game prefers. */
void progress_of_game(App *app, const Game *game, char text[SENTENCE_SIZE]);
/* "best 12, par 10" or "3 won, 1 lost". Empty if there is nothing to tell. */
void progress_of_record(Record record, char text[SENTENCE_SIZE]);
/* At the right of a row: the stars, or what the entry prefers. Returns the x where they start. */
int progress_draw(const App *app, const Game *game, const Entry *entry, Canvas row);
/* All that a row shows beside the entry's title, as a new string of words. */
char *progress_tell(const App *app, const Game *game, const Entry *entry);

/* Starts as {0}. */
typedef struct {
	const Game *game;
	Match match;
	char *fault; /* why there is no picture */
} Preview;

/* Replaces what it held. An entry with no content of its own has the game's picture. */
void preview_entry(Preview *preview, const App *app, const Game *game, const Entry *entry);
void preview_draw(const Preview *preview, Canvas canvas);
void preview_free(Preview *preview);

/* Owns the entry. */
typedef struct {
	const Game *game; /* NULL if nothing is in progress */
	Entry entry;
	bool draft; /* it is an unsaved edit, and not a game */
	int steps;
} Recent;

Recent recent_find(const Home *home);

enum { CALENDAR_WIDTH = 28, CALENDAR_ROWS = 8, CALENDAR_MONTHS = 240 };

/* The month that is `back` months before today's. A short canvas has no names of weekdays. */
void calendar_draw(const Records *records, int today, int back, Canvas canvas);
/* Prints a line of the days that were won, newest first, if there are any. */
void calendar_print(const Records *records, int today, FILE *out);

/* Starts as {0}. */
typedef struct {
	int first;  /* the top row shown */
	int height; /* as last drawn */
} DailyTable;

/* The paging keys and the wheel. Returns whether the input was one of them. */
bool daily_table_input(DailyTable *table, const Input *input);
/* `player` may be NULL, and `par` 0. */
void daily_table_draw(DailyTable *table, const Standings *standings, const char *player, int par,
		      Canvas canvas);
/* Prints the first rows, and the player's own. */
void daily_table_print(const Standings *standings, const char *player, FILE *out);

#endif
