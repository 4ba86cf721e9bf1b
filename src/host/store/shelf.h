/*
 * What players have published. Each work is an ordinary file or folder, inside a folder of its own
 * on the shelf. That folder's name never changes, so saves and records outlast a new version.
 */
#ifndef HOST_STORE_SHELF_H
#define HOST_STORE_SHELF_H

#include "host/store/db.h"

/* SQL for the path of a row of `works`. Its parameter is the host folder. */
#define WORK_PATH "? || '/" SHELF_FOLDER "/' || folder || '/' || file"

/*
 * SQL for what follows some `text` about the work `w`, if there is one: " (ann/hall)". If the text
 * has the work's name already, as its title, this is " (ann's work)"; or "" if `by_author` is true.
 */
#define WORK_CREDIT(text, by_author)                                                               \
	"ifnull(iif(w.name = w.title AND instr(" text ", w.title),"                                \
	" iif(" by_author                                                                          \
	", '', ' (' || author || '''s work)'), ' (' || author || '/' || w.name || ')'), '')"
#define NEWS_CREDIT WORK_CREDIT("text", "kind = 'work'")
#define RECORD_CREDIT WORK_CREDIT("r.title", "0")

typedef struct {
	char id[2 * NAME_SIZE]; /* AUTHOR/NAME */
	char author[NAME_SIZE], game[TAG_SIZE], title[TAG_SIZE];
	char folder[TAG_SIZE];
	char key[SENTENCE_SIZE]; /* which is its path from the host folder */
	int version;
	int plays, wins, likes; /* each counts players */
	bool liked;             /* by the reader */
	char record[TAG_SIZE];  /* "ann, 12", for a work that is one level or puzzle; or "" */
} Published;

/* Newest first. The caller frees `items`. */
typedef struct {
	Published *items;
	int count;
} Shelf;

/* Those that the reader may see, of that game and by that author; either may be NULL for all. */
Shelf shelf_list(Db *db, const char *reader, const char *game, const char *author, int most);
/* By AUTHOR/NAME. It is a fault if there is none. */
bool shelf_find(Db *db, const char *reader, const char *id, Published *work);
/* Finds the folder of the work that a key or a path lies in. False if it lies in none. */
bool shelf_folder_of(const char *key, char folder[TAG_SIZE]);

/* A work's files, each named by a path that starts with the work's own. A folder has no bytes. */
typedef struct {
	Source *items; /* each folder comes before what is in it */
	int count;
	size_t bytes; /* as the limits count them */
} Bundle;

/* False, with an error, past a limit or at a link. The caller frees it either way. */
bool bundle_read(Bundle *bundle, const char *path, Diags *diags);
void bundle_free(Bundle *bundle);
/* Makes that folder, and puts the files in it. */
void bundle_write(Db *db, const Bundle *bundle, const char *into);

/* A new version of a work, or its first. `kind` is what the news calls it: "level", "campaign". */
typedef struct {
	const char *author, *game, *kind;
	char *name, *title;
	Bundle bundle;
	char *staged; /* the folder that the bundle has been written to, in the host folder */
} Edition;

/* Moves it to the shelf and puts it in the news. Returns its version. */
int shelf_put(Db *db, const Edition *edition);
/* Its plays, records and news go with it. */
void shelf_remove(Db *db, const char *folder);
void shelf_note_play(Db *db, const char *folder, const char *player, bool won);
void shelf_set_liked(Db *db, const char *folder, const char *player, bool liked);

#endif
