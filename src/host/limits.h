/* What one player may ask of a host, and leave on it. parlor-hosting(7) states each of these. */
#ifndef HOST_LIMITS_H
#define HOST_LIMITS_H

#include "base/clock.h"

enum {
	MOST_MEMBERS = 5000,
	MOST_GUESTS = 100,          /* at once */
	MOST_SIGN_UPS = 5,          /* from one address in a day, after which that is forgotten */
	MOST_SIGN_UPS_OF_ALL = 200, /* in an hour */
	MOST_KEYS = 8,
	CODE_SECONDS = 15 * MINUTE,
	HOST_CODE_SECONDS = DAY,
	MOST_LOGINS = 4, /* at once, in a kiosk; guests count by their address */
	MOST_TABLES_EACH = 10,
	MOST_NEW_TABLES = 30,       /* by one player in an hour */
	MOST_TABLE_BYTES = 1 << 20, /* of the content */
	MOST_TABLE_MOVES = 100000,
	MOST_KEPT_BYTES = 8 << 20,  /* of one player's finished tables */
	LEAST_KEPT_BYTES = 8 << 10, /* what one counts as, however small it is */
	MOST_RESULTS = 1000,        /* kept for one player */
	MOST_COMPUTER_TURNS = 200,  /* in a row */
	LONGEST_CLOCK = 14 * DAY,   /* which a table with no clock has too */
	MOST_MESSAGE_CHARACTERS = 200,
	MOST_MESSAGES = 5, /* in this many seconds: */
	MESSAGE_SECONDS = 10,
	MOST_KEPT_MESSAGES = 500, /* from one player */
	MESSAGE_LIFE = 30 * DAY,
	MOST_IGNORED = 100, /* by one player */
	MOST_NEWS = 200,    /* of one player */
	NEWS_LIFE = 90 * DAY,
	MOST_RECORDINGS = 5, /* behind one player's news; each is at most MOST_TABLE_BYTES */
	MOST_WORKS = 10000,
	MOST_WORKS_EACH = 50,
	MOST_WORK_BYTES = 2 << 20,
	LEAST_FILE_BYTES = 4 << 10, /* what a file or a folder of a work counts as */
	MOST_SHELF_BYTES = 8 << 20, /* of one author's works */
	PROOF_MS = 10000,           /* in which to show that a work can be won */
	PROOF_BYTES = 32 << 20,
	MOST_OLD_RECORDS = 3, /* how many of a work's earlier versions keep theirs */
	MOST_RECORD_MOVES = 10000,
	MOST_GRAVES_EACH = 10,
	STANDINGS_DAYS = 366,
	INVITATION_SECONDS = 7 * DAY,
};

#endif
