/* The lobby's lists, as lines of three columns, for the screen and for --plain alike. */
#ifndef HOST_LOBBY_H
#define HOST_LOBBY_H

#include "host/visit.h"

typedef enum {
	PAGE_PLAYERS,
	PAGE_TABLES,
	PAGE_RATINGS,
	PAGE_RUNS,
	PAGE_GAMES,
	PAGE_MAIL,
	PAGES
} Page;

#define PAGE_NAMES "players tables ratings runs games mail"

enum { LINE_COLUMNS = 3 };

/* Owns its strings. */
typedef struct {
	char *columns[LINE_COLUMNS];
	char player[NAME_SIZE]; /* whom it is about, or "" */
	int table;              /* or 0 */
	char *save;             /* the path of one of the player's own saves, or NULL */
	bool own;               /* it is about this player */
	bool urgent;            /* and waits for them */
	bool joinable;
	bool unfilled; /* its table has not begun */
} Line;

typedef struct {
	Line *items;
	int count;
} Listing;

Listing lobby_list(Visit *visit, Page page);
void listing_free(Listing *listing);

/* What to say of a page that has no lines. */
const char *lobby_nothing(Page page);

/* Each does what it says, and tells the player on the message line. */
void lobby_toggle_privacy(Visit *visit);
void lobby_decline(Visit *visit, int table);
void lobby_send(Visit *visit, const char *recipient, const char *text);

/* As a new string, a code for adding a key and how to use it; or NULL, having said why not. */
char *lobby_make_code(Visit *visit);

#endif
