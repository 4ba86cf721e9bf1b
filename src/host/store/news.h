/*
 * What has happened on a host. An item is about one player and names no other, so that hiding,
 * renaming or forgetting a player is all done by one column.
 */
#ifndef HOST_STORE_NEWS_H
#define HOST_STORE_NEWS_H

#include "host/store/db.h"

typedef struct {
	int id;
	char player[NAME_SIZE];
	char kind[TAG_SIZE];      /* parlor-lobby(6) lists them */
	char text[SENTENCE_SIZE]; /* what follows their name, or "you": "won Atoll" */
	char game[TAG_SIZE], key[SENTENCE_SIZE]; /* what the reader can play too, or "" */
	char work[2 * NAME_SIZE]; /* the AUTHOR/NAME of the work that the key is in, or "" */
	int table;                /* or 0 */
	bool personal;            /* nobody else is shown it */
	bool unread;              /* it happened while they were elsewhere */
	bool recorded;            /* see news_recording_path */
	int64_t at;
} NewsItem;

/* Newest first. The caller frees `items`. */
typedef struct {
	NewsItem *items;
	int count;
} NewsItems;

/*
 * Adds an item, unless its player is a guest. One with a key and no recording replaces that
 * player's last with the same key; but playing a work and publishing it don't replace each
 * other. `recording` may be NULL.
 */
void news_add(Db *db, NewsItem item, const Journal *recording);
/* Adds an item that only its player sees, and that the menu names until they have read it. */
void news_notify(Db *db, NewsItem item);
/* An item with that text, and nothing else filled in but the player and the kind. */
NewsItem news_item(const char *player, const char *kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* The latest that `reader` may see: of one player, or with NULL of everyone. */
NewsItems news_for(Db *db, const char *reader, const char *player);
/* What happened to a player while they were elsewhere. */
NewsItems news_unread(Db *db, const char *player);

void news_forget(Db *db, const char *player);
/* A new string. */
char *news_recording_path(const Db *db, int id);

#endif
