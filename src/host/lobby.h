/* The lobby's pages, as lines of three columns, for the screen and for --plain alike. */
#ifndef HOST_LOBBY_H
#define HOST_LOBBY_H

#include "host/watching.h"

typedef enum {
	PAGE_NEWS,
	PAGE_PLAYERS,
	PAGE_TABLES,
	PAGE_SHELF,
	PAGE_WALL,
	PAGE_MEMBERS,
	PAGE_RATINGS,
	PAGE_RUNS,
	PAGE_RECORDS,
	PAGE_MONTHS,
	PAGE_GAMES,
	PAGE_MAIL,
	PAGES
} Page;

/* Where choosing a line leads. */
typedef enum {
	LINK_NONE,
	LINK_TEXT,      /* to its second column, in full */
	LINK_PLAYER,    /* to what its player is doing now */
	LINK_MEMBER,    /* to its player's page */
	LINK_MONTH,     /* to the page of the month `subject` */
	LINK_TABLE,     /* to its table */
	LINK_RECORDING, /* to a playback: see lobby_find_recording */
	LINK_GAME,      /* to `game`, to play what has the key `subject` */
	LINK_DAILY,     /* to the daily of `game` */
	LINK_GHOST,     /* to a race against its recording */
	/* The `subject` of each of these is a work's AUTHOR/NAME. */
	LINK_WORK, /* to its page */
	LINK_PLAY_WORK,
	LINK_WORK_TABLE,
	LINK_LIKE,
	LINK_COPY,
	LINK_WITHDRAW,
} Link;

enum { LINE_COLUMNS = 3 };

/* Owns its strings. A heading has text in its first column alone. */
typedef struct {
	char *columns[LINE_COLUMNS];
	Link link;
	char player[NAME_SIZE]; /* whom it is about, or "" */
	int id;                 /* of its news or its message, or 0 */
	int table;              /* or 0 */
	const Game *game;
	char *subject;
	bool heading;
	bool own;    /* it is about this player */
	bool urgent; /* and waits for them */
	bool joinable;
	bool unfilled; /* its table has not begun */
} Line;

typedef struct {
	Line *items;
	int count;
	/* While it is being made: where from, and for whom. */
	Db *db;
	const char *reader;
	const Home *home;
} Listing;

typedef struct {
	const char *name;
	const char *nothing; /* what to say if it has no lines */
	const char *hints;   /* the keys that suit it, as Screen has them */
	void (*list)(Listing *listing);
	/* Optional: lists the page of one member, month or work. */
	void (*list_one)(Listing *listing, const char *subject);
	bool ranking;
} PageKind;

extern const PageKind lobby_pages[PAGES];

/* `subject` is NULL, or one for the page's `list_one`. */
Listing lobby_list(Visit *visit, Page page, const char *subject);
void listing_free(Listing *listing);

/* For making pages. This takes `text` and `note` over, and either may be NULL. */
Line *listing_add(Listing *listing, Link link, const char *player, const char *label, char *text,
		  char *note);
void listing_add_heading(Listing *listing, const char *text);
/* The pages that rank players. */
void list_ratings(Listing *listing);
void list_runs(Listing *listing);
void list_months(Listing *listing);
void list_month(Listing *listing, const char *month);

/* What a line leads to. Each is false, with an error, if that is gone or is not to be seen. */
bool lobby_find_recording(Visit *visit, const Line *line, Recording *recording, Diags *diags);
bool lobby_find_entry(Visit *visit, const Line *line, Entry *entry, Diags *diags);

static inline bool lobby_may_dare(const Line *line)
{
	return line->own && !line->table &&
	       (line->link == LINK_RECORDING || line->link == LINK_GHOST);
}

/* Opens a table on a line's work, and returns it; or 0, with an error. */
int lobby_open_table(Visit *visit, const Line *line, Diags *diags);

/* Each says on the message line how it went. `deed` is LINK_LIKE, LINK_COPY or LINK_WITHDRAW. */
bool lobby_do_to_work(Visit *visit, Link deed, const char *id, Diags *diags);
void lobby_dare(Visit *visit, const Line *line, const char *rival);
void lobby_toggle_privacy(Visit *visit);
void lobby_toggle_ignoring(Visit *visit, const char *player);
void lobby_decline(Visit *visit, int table);
void lobby_send(Visit *visit, const char *recipient, const char *text);
void lobby_post(Visit *visit, const char *text);
/* Notes that the player has seen the results that they missed. */
void lobby_mark_read(Visit *visit);

/* As a new string, a code for adding a key and how to use it; or NULL, having said why not. */
char *lobby_make_code(Visit *visit);

#endif
