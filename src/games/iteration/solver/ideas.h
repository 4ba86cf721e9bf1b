/*
 * The ideas that generated levels are made of, and drafts that combine them.
 *
 * A draft grows from a hall with a machine in it. Each gate puts doors between the hall and the
 * terminal. At most one opening puts something between the start and the hall.
 */
#ifndef ITERATION_SOLVER_IDEAS_H
#define ITERATION_SOLVER_IDEAS_H

#include "games/iteration/solver/rooms.h"

typedef enum {
	/* Gates, from the plain to the devious. */
	IDEA_HOLD,
	IDEA_AIRLOCK,
	IDEA_ERRAND,
	IDEA_TRIPWIRE,
	IDEA_TRAP,
	IDEA_ECHO,
	IDEA_RELAY,
	IDEA_PAIR,
	/* Openings. */
	IDEA_BELL,
	IDEA_RACE,
	IDEA_INTERRUPT,
	IDEA_SACRIFICE,
	IDEAS,
	IDEA_FIRST_OPENING = IDEA_BELL
} Idea;

#define IDEA_NAMES "hold airlock errand tripwire trap echo relay pair bell race interrupt sacrifice"

enum { MOST_IDEAS = 3 };

/* An idea as it was built. A square that it doesn't use is {0, 0}. */
typedef struct {
	Idea idea;
	Point key, door;             /* the door on the way to the terminal, and what drives it */
	Point other_key, other_door; /* a second pair */
	bool inverse;                /* an airlock's first door starts open */
	int delay;                   /* of an echo */
} Part;

typedef struct {
	RoomSite site;
	Part parts[MOST_IDEAS]; /* the gates from the hall outward, and then any opening */
	int count;
	int slack;      /* the ticks to spare before Critical */
	int most_ticks; /* from the machine to the terminal; every helper has to live that long */
	Room hall;
	Room last; /* the farthest so far on the way to the terminal */
	Point machine, terminal;
} LevelDraft;

typedef struct {
	const char *name;
	/* what it adds to a win: 0 for a trick that one self can do, 2 for two helpers */
	int weight;
	int ticks;  /* that it takes beyond the walking */
	bool timed; /* it is no puzzle unless the clock is tight */
	void (*build)(LevelDraft *draft, Part *part);
	const char *hint;
} IdeaKind;

extern const IdeaKind idea_kinds[IDEAS];

/*
 * Builds the map, links and clock for the draft's parts, within that size. The level is indexed
 * but not cropped, and may not be winnable. False if something found no place.
 */
bool ideas_build(LevelDraft *draft, Rng *rng, Point most);

#endif
