/* New levels from a seed. Each is proved to need a machine and its ideas, and comes with a win. */
#ifndef ITERATION_SOLVER_GENERATOR_H
#define ITERATION_SOLVER_GENERATOR_H

#include "base/rng.h"
#include "base/work.h"
#include "engine/difficulty.h"
#include "games/iteration/rules/level.h"

/* Digging a new level's map, one room off another. */

typedef struct {
	Rect floor;
	Point doorway; /* to the room that it was dug from */
	Point entry;   /* its own square beside the doorway */
} Room;

/* If a room or a thing finds no place, `failed` is set. Later calls are safe, but of no use. */
typedef struct {
	Level *level; /* the caller's to free */
	Rng *rng;
	Point most;  /* the largest that the map may grow */
	Rect extent; /* of all that is dug, walls included */
	bool failed;
} RoomSite;

/* rooms.c. A site with one room, which is put in *first. */
RoomSite rooms_open(Rng *rng, Point most, Point size, Room *first);

/* Digs a room of that size, or of that size turned, through any wall of `from`. */
Room rooms_add(RoomSite *site, Room from, Point size);

/* Puts a symbol on bare floor: anywhere in a room, or next to a square. Returns where. */
Point rooms_put(RoomSite *site, Room room, char symbol);
Point rooms_put_beside(RoomSite *site, Room room, Point at, char symbol);

/* Puts a symbol on that square, whatever is there. Returns the square. */
Point rooms_set(RoomSite *site, Point at, char symbol);

void rooms_link(RoomSite *site, Point from, Point to, bool inverse);

/* Adds windows, and a glow round the terminal, and crops the map. */
void rooms_finish(RoomSite *site, Room core);

/*
 * The ideas that generated levels are made of, and drafts that combine them.
 *
 * A draft grows from a hall with a machine in it. Each gate puts doors between the hall and the
 * terminal. At most one opening puts something between the start and the hall.
 */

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

/* plan.c. The shortest win that the draft was built for, as a new string; or NULL. */
char *plan_win(const LevelDraft *draft);

/* False if any of the draft's ideas might be got round. */
bool proof_of_ideas(const LevelDraft *draft);

typedef struct {
	Difficulty difficulty; /* one idea, two or three */
	bool small;            /* a shorter win and a kinder clock, made far more quickly */
	unsigned ideas; /* a bit for an Idea that it must have, which may raise the difficulty */
} LevelOrder;

/*
 * NULL only if the work is stopped. The caller frees the level and its winning *moves, whose
 * number is the level's par.
 */
Level *level_generate(uint64_t seed, LevelOrder order, Work *work, char **moves);

/*
 * A small level of just those ideas, a bit for each, which must be a set that ideas_for_vault can
 * give. Its *moves win with any of the twists on, and so may be more than its par.
 */
Level *level_generate_vault(uint64_t seed, unsigned ideas, char **moves);

/*
 * A bit for each idea of a run's vault. `serial` counts the vaults before it, and one that is
 * `deep` gets two ideas.
 */
unsigned ideas_for_vault(uint64_t run_seed, int serial, bool deep);

#endif
