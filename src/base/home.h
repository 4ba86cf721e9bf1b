/*
 * Where a player's things are kept, and which files they may touch. Screens read through here
 * and write through quota.h, so that a kiosk's limits hold everywhere.
 */
#ifndef BASE_HOME_H
#define BASE_HOME_H

#include "base/path.h"
#include "base/source.h"

enum { PLAYER_NAME_MAX = 32 };
#define PLAYERS_FOLDER "players"
/* In the state folder: the host folder, unless --board names another. */
#define USUAL_HOST_FOLDER "board"
/* In the host folder: what players have published. The keys of those files start with this too. */
#define SHELF_FOLDER "shelf"

typedef struct {
	char *config;    /* holds config.ini */
	char *data;      /* the player's own levels, puzzles, maps, cartridges and themes */
	char *state;     /* saves, drafts and records */
	char *installed; /* the content that came with the program */
	char *host;      /* the host folder: what the players of one machine share */
	char *player;    /* or NULL */
	bool guest;      /* on an SSH host, with no name that lasts */
	bool kiosk;      /* confined to `data` and `installed` */
	size_t quota;    /* in bytes, in a kiosk */
} Home;

/* Finds the folders. A named player has their own, so check the name with home_is_player_name. */
void home_open(Home *home, const char *player);
void home_close(Home *home);
bool home_is_player_name(const char *name);
/* What other players know this one by: their --player, or else their login. May be NULL. */
const char *home_player_name(const Home *home);

/* As a new string, the folder that --board names; or, for NULL, this user's usual one. */
char *home_host_folder(const char *given);
bool home_is_usual_host_folder(const char *folder);
/* Makes the folder if need be. The usual one is private, and any other follows the umask. */
bool home_make_host_folder(const char *folder, Diags *diags);

/* Confines the player, and makes their data folder the current one. */
bool home_confine(Home *home, size_t quota, Diags *diags);

/* Where `kind` ("maps") is looked for, in order: here, the player's, the installed. */
Strings home_folders(const Home *home, const char *kind);

/*
 * As a new string, the name that saves and records know a file by. It is the full path, except that
 * an installed or published file is named from that folder, so its key survives a move.
 */
char *home_key(const Home *home, const char *path);

bool home_is_on_shelf(const Home *home, const char *path);

/* False, with an error, for a path that a kiosk forbids. */
bool home_may_read(const Home *home, const char *path, Diags *diags);

/* Whether the path lies in the player's own data folder. */
bool home_owns(const Home *home, const char *path);

/* source_read, for a path that the player chose. */
bool home_read(const Home *home, Source *source, const char *path, Diags *diags);

/* Finds the installed folder from argv[0], and leaves it in $PARLOR_DATA for every home_open. */
void home_locate(const char *command);

#endif
