/* A level as its file describes it: the map, the devices on it, their links, and the clock. */
#ifndef ITERATION_RULES_LEVEL_H
#define ITERATION_RULES_LEVEL_H

#include "base/geometry.h"
#include "base/mem.h"

enum {
	LEVEL_MOST_SIDE = 256,
	LEVEL_MOST_TIME = 9999,
	LEVEL_MOST_LINKS = 10000,
	LEVEL_MOST_PAR = 1000000,
	LEVEL_USUAL_LIMIT = 40,
	LEVEL_USUAL_CRITICAL = 20,
	LEVEL_SUBTITLES = 3,
	LEVEL_LONGEST_TEXT = 1000, /* in columns, of a title or a subtitle */
};

/* A square is named by its index, row by row. This is no square, and no device. */
enum { NOWHERE = -1 };

enum {
	SYMBOL_VOID = ' ',
	SYMBOL_WALL = '#',
	SYMBOL_WINDOW = 'W',
	SYMBOL_FLOOR = '.',
	SYMBOL_START = 'P',
	SYMBOL_TERMINAL = 'T',
	SYMBOL_MACHINE = 'Y',
	SYMBOL_DOOR = 'd',
	SYMBOL_SECURE_DOOR = 'D',
	SYMBOL_LEVER = 'l',
	SYMBOL_LEVER_ON = 'L',
	SYMBOL_PLATE = '_',
	SYMBOL_ALARM = '=',
	SYMBOL_WEAK_RADIATION = 'r',
	SYMBOL_RADIATION = 'R',
};

#define LEVEL_SYMBOLS " #W.PTYdDlL_=rR"

/* The four ways to step, in the order of their move letters. */
#define WAY_LETTERS "udlr"
enum { WAY_UP, WAY_DOWN, WAY_LEFT, WAY_RIGHT, WAYS };

/* A device is anything that is either on or off, and so can be linked. */
typedef enum { DEVICE_DOOR, DEVICE_LEVER, DEVICE_PLATE, DEVICE_ALARM, DEVICE_KINDS } DeviceKind;

/* A few words, returned by value so that nobody need free them. */
typedef struct {
	char text[200];
} ShortText;

ShortText short_text(const char *format, ...) PRINTF_LIKE(1, 2);

/* A link holds its devices by their places, so it follows them when an edit renumbers them. */
typedef struct {
	Point from, to;
	bool inverse;
	int line;           /* in the file, or 0 */
	int source, target; /* the two devices, set by level_index */
} LevelLink;

/* The bits of Level.twists, in the order of level_rules.twists. */
enum { TWIST_LINGER = 1, TWIST_POCKET = 2, TWIST_STICKY = 4, TWIST_WEDGE = 8, TWIST_ALL = 15 };

/* Owns everything in it. */
typedef struct {
	int width, height;
	char *map; /* a symbol for each square */
	char *title, *subtitles[LEVEL_SUBTITLES];
	char *hint;   /* the first hint to give, or NULL */
	char *extras; /* the lines of parameters that we don't know, or NULL */
	int limit, critical;
	LevelLink *links;
	int link_count;
	int map_line; /* where the map starts in its file */
	int par;      /* or 0 */

	/* From the set-up, and never from the file. */
	unsigned twists;
	bool undoes_selves; /* an undo takes back a whole self */

	/* Set by level_index. Devices are numbered by kind, and then in reading order. */
	int start;
	int first[DEVICE_KINDS + 1];
	int *device_at; /* for each square */
	int *square_of; /* for each device */
} Level;

/* All void, with the usual clock. */
Level *level_new(int width, int height);
void level_free(Level *level);

/* Call after changing the map or the links. Drops any link that has lost one of its devices. */
void level_index(Level *level);

/* DEVICE_KINDS for a symbol that is no device. */
DeviceKind level_kind_of(char symbol);
extern const char *const level_kind_names[DEVICE_KINDS];

/* As links spell it: "Door#2". */
ShortText level_device_name(const Level *level, int device);

/* In words: "secure door". */
const char *level_symbol_name(char symbol);

/* The square one step that way, or NOWHERE if that is a wall, a window or the void. */
int level_step(const Level *level, int square, int way);

/* The square of the next device in reading order, going round; `square` if there is none. */
int level_next_device(const Level *level, int square);

/* The smallest rectangle that holds all but the void. */
Rect level_bounds(const Level *level);

/* Makes that rectangle, which may reach off the map, the whole map. Indexes the level. */
void level_reframe(Level *level, Rect frame);

static inline int level_area(const Level *level)
{
	return level->width * level->height;
}

static inline int level_devices(const Level *level)
{
	return level->first[DEVICE_KINDS];
}

static inline bool level_contains(const Level *level, Point at)
{
	return rect_contains((Rect){0, 0, level->width, level->height}, at);
}

static inline int level_square(const Level *level, Point at)
{
	return at.y * level->width + at.x;
}

static inline Point level_point(const Level *level, int square)
{
	return (Point){square % level->width, square / level->width};
}

/* The void, for a point off the map. */
static inline char level_symbol(const Level *level, Point at)
{
	return (char)(level_contains(level, at) ? level->map[level_square(level, at)]
						: SYMBOL_VOID);
}

static inline char level_device_symbol(const Level *level, int device)
{
	return level->map[level->square_of[device]];
}

static inline bool symbol_is_door(char symbol)
{
	return symbol == SYMBOL_DOOR || symbol == SYMBOL_SECURE_DOOR;
}

static inline bool symbol_is_solid(char symbol)
{
	return symbol == SYMBOL_VOID || symbol == SYMBOL_WALL || symbol == SYMBOL_WINDOW;
}

/* Floor with nothing on it to use. */
static inline bool symbol_is_bare(char symbol)
{
	return symbol == SYMBOL_FLOOR || symbol == SYMBOL_START ||
	       symbol == SYMBOL_WEAK_RADIATION || symbol == SYMBOL_RADIATION;
}

static inline Point way_from(Point at, int way)
{
	return (Point){at.x + (way == WAY_RIGHT) - (way == WAY_LEFT),
		       at.y + (way == WAY_DOWN) - (way == WAY_UP)};
}

/* A level's links as a player thinks of them: circuits, each with a letter, and what works what. */

/* These leave out the ASCII map's glyphs, and the t and y that name a terminal and a machine. */
#define CIRCUIT_LETTERS "abcdefghjkmnpqrsuwz"

typedef struct {
	int circuit; /* NOWHERE for a device with no links */
	/* The device at the head of its chain of links, or NOWHERE if the chain is a ring. */
	int source;
	bool inverse; /* it is on while the source is off */
	int delay;    /* in ticks, behind the source */
} Wire;

/* Owns its arrays. Circuits are numbered in the order of their first doors. */
typedef struct {
	Wire *wires; /* for each device */
	int *firsts; /* for each circuit, its first device */
	int count;   /* of circuits */
} Wiring;

Wiring wiring_trace(const Level *level);
void wiring_free(Wiring *wiring);

static inline char wiring_letter(int circuit)
{
	return CIRCUIT_LETTERS[circuit % (int)(sizeof CIRCUIT_LETTERS - 1)];
}

/* "lever a", or "a lever" for one with no links. */
ShortText wiring_name(const Wiring *wiring, const Level *level, int device);

#endif
