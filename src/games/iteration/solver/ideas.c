/* The ideas of generated levels: building each into a draft, and proving that it is needed. */
#include "games/iteration/solver/generator.h"

#include "games/iteration/solver/solver.h"

enum {
	LOOSE_TICKS = 4,  /* more to spare, where no idea needs a tight clock */
	RETURN_TICKS = 3, /* after Critical, for getting back to the machine */
	SHORTEST_ECHO = 3,
	LONGEST_ECHO = 4,
};

static Point any_size(LevelDraft *draft, int most_width, int most_height)
{
	int width = rng_between(draft->site.rng, most_width / 2, most_width);
	return (Point){width, rng_between(draft->site.rng, 1, most_height)};
}

/* Digs the next room towards the terminal, and returns the secure door that leads into it. */
static Point add_gate(LevelDraft *draft, Point size)
{
	draft->last = rooms_add(&draft->site, draft->last, size);
	return rooms_set(&draft->site, draft->last.doorway, SYMBOL_SECURE_DOOR);
}

/* Adds the part's own door, which its key drives, and a small room beyond it. */
static void add_door(LevelDraft *draft, Part *part, bool inverse)
{
	part->door = add_gate(draft, any_size(draft, 2, 2));
	rooms_link(&draft->site, part->key, part->door, inverse);
}

static Room add_closet(LevelDraft *draft, Room from)
{
	return rooms_add(&draft->site, from, any_size(draft, 2, 2));
}

/* Digs passages from the hall, until the last is that many steps from a square. */
static Room add_passages(LevelDraft *draft, Point from, int length)
{
	Room room = draft->hall;
	do
		room = rooms_add(&draft->site, room, any_size(draft, 4, 1));
	while (!draft->site.failed && bounds_steps(draft->site.level, from, room.entry) < length);
	return room;
}

/* Puts a plate or a lever in the hall, in a closet off it, or beyond the gates so far. */
static Point add_key(LevelDraft *draft, char symbol)
{
	int choice = rng_below(draft->site.rng, 5);
	Room room = choice < 2    ? add_closet(draft, draft->hall)
		    : choice == 2 ? draft->last
				  : draft->hall;
	return rooms_put(&draft->site, room, symbol);
}

/* A door is open only while someone stands on its plate. */
static void build_hold(LevelDraft *draft, Part *part)
{
	part->key = add_key(draft, SYMBOL_PLATE);
	add_door(draft, part, false);
}

/* One key, outside, opens one of two doors whenever it shuts the other. */
static void build_airlock(LevelDraft *draft, Part *part)
{
	part->inverse = rng_below(draft->site.rng, 2);
	part->key = add_key(draft, rng_below(draft->site.rng, 3) ? SYMBOL_LEVER : SYMBOL_PLATE);
	part->other_door = add_gate(draft, (Point){1, 1});
	rooms_link(&draft->site, part->key, part->other_door, part->inverse);
	add_door(draft, part, !part->inverse);
}

/* A lever is so far from its door that whoever pulls it is too late for the terminal. */
static void build_errand(LevelDraft *draft, Part *part)
{
	part->door = add_gate(draft, any_size(draft, 2, 2));
	Room end = add_passages(draft, part->door, draft->slack + 2);
	part->key = rooms_put(&draft->site, end, SYMBOL_LEVER);
	rooms_link(&draft->site, part->key, part->door, false);
}

/* The second door's key lies beyond an alarm, which shuts the first door for good. */
static void build_tripwire(LevelDraft *draft, Part *part)
{
	RoomSite *site = &draft->site;
	Room closet = add_closet(draft, draft->hall);
	part->other_key = rooms_set(site, closet.doorway, SYMBOL_ALARM);
	part->key = rooms_put(site, closet, rng_below(site->rng, 2) ? SYMBOL_LEVER : SYMBOL_PLATE);
	part->other_door = add_gate(draft, (Point){1, 1});
	rooms_link(site, part->other_key, part->other_door, true);
	add_door(draft, part, false);
}

/* The lever is in a cell, and an alarm just inside shuts the cell for good. */
static void build_trap(LevelDraft *draft, Part *part)
{
	RoomSite *site = &draft->site;
	Room cell = rooms_add(site, draft->hall, (Point){2, rng_between(site->rng, 1, 2)});
	part->other_door = rooms_set(site, cell.doorway, SYMBOL_SECURE_DOOR);
	part->other_key = rooms_set(site, cell.entry, SYMBOL_ALARM);
	part->key = rooms_put(site, cell, SYMBOL_LEVER);
	rooms_link(site, part->other_key, part->other_door, true);
	add_door(draft, part, false);
}

/* A plate drives a row of levers behind glass, each a tick late, and the last drives a door. */
static void build_echo(LevelDraft *draft, Part *part)
{
	RoomSite *site = &draft->site;
	Room before = draft->last;
	part->key = rooms_put(site, before, SYMBOL_PLATE);
	part->door = add_gate(draft, any_size(draft, 2, 2));
	part->delay = clamp(bounds_steps(site->level, part->key, part->door), SHORTEST_ECHO,
			    LONGEST_ECHO);
	Room row = rooms_add(site, rng_below(site->rng, 2) ? before : draft->hall,
			     (Point){part->delay, 1});
	rooms_set(site, row.doorway, SYMBOL_WINDOW);
	Point to = part->door;
	for (int i = part->delay - 1; i >= 0 && !site->failed; i--) {
		Point lever = {row.floor.x + i % row.floor.width,
			       row.floor.y + i / row.floor.width};
		rooms_link(site, rooms_set(site, lever, SYMBOL_LEVER), to, false);
		to = lever;
	}
	rooms_link(site, part->key, to, false);
}

/* The door's plate is in a closet, whose own door must be held. */
static void build_relay(LevelDraft *draft, Part *part)
{
	RoomSite *site = &draft->site;
	Room closet = add_closet(draft, draft->hall);
	part->other_door = rooms_set(site, closet.doorway, SYMBOL_SECURE_DOOR);
	part->other_key = rooms_put(site, draft->hall, SYMBOL_PLATE);
	part->key = rooms_put(site, closet, SYMBOL_PLATE);
	rooms_link(site, part->other_key, part->other_door, false);
	add_door(draft, part, false);
}

/* Two doors touch, so both of their plates must be down at once. */
static void build_pair(LevelDraft *draft, Part *part)
{
	RoomSite *site = &draft->site;
	part->other_key = rooms_put(site, draft->hall, SYMBOL_PLATE);
	part->key = add_key(draft, SYMBOL_PLATE);
	part->other_door = add_gate(draft, (Point){1, 1});
	part->door = rooms_set(site, draft->last.entry, SYMBOL_SECURE_DOOR);
	draft->last = rooms_add(site, draft->last, any_size(draft, 2, 2));
	rooms_link(site, part->other_key, part->other_door, false);
	rooms_link(site, part->key, part->door, false);
}

/* Puts the start in a room, and returns the steps from there to the machine. */
static int put_start(LevelDraft *draft, Room room)
{
	Point start = rooms_put(&draft->site, room, SYMBOL_START);
	return bounds_steps(draft->site.level, start, draft->machine);
}

/* Makes the terminal's doorway a door, which `key` drives. */
static void guard_terminal(LevelDraft *draft, Part *part, bool inverse)
{
	part->door = rooms_set(&draft->site, draft->last.doorway, SYMBOL_SECURE_DOOR);
	rooms_link(&draft->site, part->key, part->door, inverse);
}

/* The way to the machine crosses an alarm that shuts the last door, so it pays to dawdle. */
static void build_bell(LevelDraft *draft, Part *part)
{
	Level *level = draft->site.level;
	Room lobby = add_closet(draft, draft->hall);
	part->key = rooms_set(&draft->site, lobby.doorway, SYMBOL_ALARM);
	guard_terminal(draft, part, true);
	level->limit = level->critical + put_start(draft, lobby);
}

/* The machine is so far off that the core is critical before anyone reaches it. */
static void build_race(LevelDraft *draft, Part *part)
{
	(void)part;
	Level *level = draft->site.level;
	Room end = add_passages(draft, draft->machine, level->critical - 1);
	level->limit = put_start(draft, end) + 1 + RETURN_TICKS;
}

/*
 * The last door's plate is by the start, too far back for a clone, and there is no time to linger
 * on it. But just past it is a door that a lever by the machine can shut.
 */
static void build_interrupt(LevelDraft *draft, Part *part)
{
	RoomSite *site = &draft->site;
	part->other_key = rooms_put_beside(site, draft->hall, draft->machine, SYMBOL_LEVER_ON);
	Room end = add_passages(draft, draft->machine, site->level->critical - 5);
	Room lobby = rooms_add(site, end, (Point){3, 2});
	part->other_door = rooms_set(site, lobby.doorway, SYMBOL_SECURE_DOOR);
	part->key = rooms_set(site, lobby.entry, SYMBOL_PLATE);
	rooms_link(site, part->other_key, part->other_door, false);
	guard_terminal(draft, part, false);
	site->level->limit = put_start(draft, lobby) + 3;
}

/*
 * The first self walks through three doors to an alarm that shuts the last door too soon for
 * anyone. A lever by the machine shuts the three, but only once that self is in them.
 */
static void build_sacrifice(LevelDraft *draft, Part *part)
{
	RoomSite *site = &draft->site;
	part->other_key = rooms_put_beside(site, draft->hall, draft->machine, SYMBOL_LEVER_ON);
	Room end = add_passages(draft, draft->machine, site->level->critical - 9);
	Room porch = rooms_add(site, end, (Point){1, 1});
	Room jaws = rooms_add(site, porch, (Point){1, 1});
	Room cell = rooms_add(site, jaws, (Point){1, 1});
	const Point doors[] = {cell.doorway, jaws.entry, jaws.doorway};
	for (int i = 0; i < COUNT(doors); i++)
		rooms_link(site, part->other_key, rooms_set(site, doors[i], SYMBOL_SECURE_DOOR),
			   false);
	part->other_door = cell.doorway;
	part->key = rooms_set(site, porch.entry, SYMBOL_ALARM);
	guard_terminal(draft, part, true);
	site->level->limit = put_start(draft, cell) + 2;
}

const IdeaKind idea_kinds[IDEAS] = {
	{"hold", 1, 0, false, build_hold, "Stand on the plate for a self who is yet to come."},
	{"airlock", 1, 1, false, build_airlock,
	 "One self works the lock while another walks through it."},
	{"errand", 1, 0, true, build_errand, "One self runs to the lever, another to its door."},
	{"tripwire", 2, 2, false, build_tripwire,
	 "Let a runner pass the first door before you trip the alarm."},
	{"trap", 2, 0, false, build_trap,
	 "Whoever pulls the lever never comes back, so send a clone."},
	{"echo", 0, 2, false, build_echo,
	 "The levers repeat the plate, late: wait on it, then walk."},
	{"relay", 2, 1, false, build_relay, "Hold one plate to let a helper reach the other."},
	{"pair", 2, 0, false, build_pair, "Doors that touch must be open at the same time."},
	{"bell", 1, 0, false, build_bell, "Dawdle before the alarm, to give a clone time."},
	{"race", 0, 0, true, build_race, "The machine still works after the core is critical."},
	{"interrupt", 1, 2, true, build_interrupt,
	 "Shut a door on your first self, and it stays where it stands."},
	{"sacrifice", 1, 2, true, build_sacrifice,
	 "Your first self must never reach the alarm, whatever it costs."},
};

/* The clock allows what a crowd of selves would need, all leaving the machine at time 0. */
static void set_clock(LevelDraft *draft)
{
	Level *level = draft->site.level;
	level_index(level);
	level->start = level_square(level, draft->machine);
	int *earliest = bounds_earliest(level, BOUND_NEVER);
	bool timed = false;
	int ticks = earliest[level_square(level, draft->terminal)];
	for (const Part *part = draft->parts; part < draft->parts + draft->count; part++) {
		ticks += idea_kinds[part->idea].ticks;
		timed |= idea_kinds[part->idea].timed;
	}
	draft->site.failed |= ticks > draft->most_ticks;
	level->critical = ticks + 1 + draft->slack + (timed ? 0 : LOOSE_TICKS);
	level->limit = level->critical + RETURN_TICKS;
	free(earliest);
}

bool ideas_build(LevelDraft *draft, Rng *rng, Point most)
{
	RoomSite *site = &draft->site;
	*site = rooms_open(rng, most, (Point){rng_between(rng, 3, 4), 3}, &draft->hall);
	draft->last = draft->hall;
	draft->machine = rooms_put(site, draft->hall, SYMBOL_MACHINE);
	Part *part = draft->parts;
	for (; part < draft->parts + draft->count && part->idea < IDEA_FIRST_OPENING; part++)
		idea_kinds[part->idea].build(draft, part);

	/* An opening may want the terminal's doorway, so then the terminal has a room to itself. */
	bool opening = part < draft->parts + draft->count;
	/* With no gate before it, a sacrifice needs a long walk, or a clone beats the alarm. */
	if (draft->parts->idea == IDEA_SACRIFICE)
		draft->last = rooms_add(site, draft->last, (Point){rng_between(rng, 3, 4), 1});
	if (opening && (part->idea != IDEA_RACE || draft->count == 1))
		draft->last = add_closet(draft, draft->last);
	draft->terminal = rooms_put(site, draft->last, SYMBOL_TERMINAL);
	if (!site->failed)
		set_clock(draft);
	if (site->failed)
		return false;
	if (opening)
		idea_kinds[part->idea].build(draft, part);
	else
		put_start(draft, draft->hall);
	site->level->critical = MIN(site->level->critical, site->level->limit);
	level_index(site->level);
	return !site->failed;
}

/* Whether someone must stand on a square: with a wall there, the bounds rule a win out. */
static bool is_needed(const Level *level, Point at)
{
	Level walled = *level;
	walled.map = mem_string(level->map);
	walled.map[level_square(level, at)] = SYMBOL_WALL;
	bool needed = !bounds_allow_win(&walled);
	free(walled.map);
	return needed;
}

/* The last time at which the first self can be on a square, and still get to the machine. */
static int latest(const LevelDraft *draft, Point at)
{
	return draft->site.level->limit - 1 - bounds_steps(draft->site.level, at, draft->machine);
}

/* Checks what an idea claims about time, if anything. `earliest` is from bounds_earliest. */
static bool clock_agrees(const LevelDraft *draft, const Part *part, const int *earliest)
{
	const Level *level = draft->site.level;
	Point start = level_point(level, level->start);
	int at_door = earliest[level_square(level, part->door)];
	switch (part->idea) {
	case IDEA_ERRAND: /* whoever pulls the lever is too late for the terminal */
		return earliest[level_square(level, part->key)] + 1 +
			       bounds_steps(level, part->key, draft->terminal) >=
		       level->critical;
	case IDEA_BELL: /* walking straight to the alarm shuts its door too soon */
		return bounds_steps(level, start, part->key) <= at_door;
	case IDEA_RACE: /* neither the machine nor the terminal can be walked to in time */
		return MIN(bounds_steps(level, start, draft->machine),
			   bounds_steps(level, start, draft->terminal)) >= level->critical;
	case IDEA_INTERRUPT:
		/* The first self must leave the plate too soon, and a clone reaches it too late. */
		return latest(draft, part->key) < at_door &&
		       bounds_steps(level, draft->machine, part->key) +
				       bounds_steps(level, part->door, draft->terminal) >=
			       level->critical;
	case IDEA_SACRIFICE:
		/*
		 * The first self trips the alarm before anyone is through its door, so it must be
		 * stopped. Only the lever can do that, and by then the self is in the lever's
		 * doors.
		 */
		return latest(draft, part->key) <= at_door &&
		       latest(draft, part->other_door) <=
			       earliest[level_square(level, part->other_key)] + 1;
	default:
		return true;
	}
}

/*
 * These proofs hold for every game, of any length. Each door has one link, so an idea is needed if
 * all its doors must be passed and its alarms crossed, and if the clock leaves no other way to work
 * them.
 */
bool proof_of_ideas(const LevelDraft *draft)
{
	const Level *level = draft->site.level;
	int *earliest = bounds_earliest(level, level->limit);
	bool proved = earliest[level_square(level, draft->terminal)] < level->critical;
	for (const Part *part = draft->parts; proved && part < draft->parts + draft->count;
	     part++) {
		const Point squares[] = {part->key, part->door, part->other_key, part->other_door};
		proved = clock_agrees(draft, part, earliest);
		for (int i = 0; proved && i < COUNT(squares); i++) {
			char symbol = level_symbol(level, squares[i]);
			if (symbol == SYMBOL_SECURE_DOOR || symbol == SYMBOL_ALARM)
				proved = is_needed(level, squares[i]);
		}
	}
	free(earliest);
	return proved;
}
