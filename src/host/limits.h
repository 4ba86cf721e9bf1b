/* What one player may ask of a board. parlor-hosting(7) states each of these. */
#ifndef HOST_LIMITS_H
#define HOST_LIMITS_H

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

enum {
	MOST_SIGN_UPS = 5,          /* from one address in a day */
	MOST_SIGN_UPS_OF_ALL = 200, /* in an hour */
	MOST_KEYS = 8,
	CODE_SECONDS = 15 * MINUTE,
	MOST_LOGINS = 4, /* at once, in a kiosk; guests count by their address */
	MOST_TABLES_EACH = 10,
	MOST_NEW_TABLES = 30,       /* by one player in an hour */
	MOST_TABLE_BYTES = 1 << 20, /* of the content */
	MOST_TABLE_MOVES = 100000,
	MOST_COMPUTER_TURNS = 200, /* in a row */
	LONGEST_CLOCK = 14 * DAY,  /* which a table with no clock has too */
	MOST_MESSAGE_CHARACTERS = 200,
	MOST_MESSAGES = 5, /* in this many seconds: */
	MESSAGE_SECONDS = 10,
	MESSAGE_LIFE = 30 * DAY,
};

#endif
