#include "games/iteration/solver/rooms.h"

enum { MOST_ROOMS = MOST_ROOMS_ACROSS * MOST_ROOMS_ACROSS, TRIES = 20 };

/* Chances, in percent. */
enum { DOOR_CHANCE = 30, SECOND_MACHINE_CHANCE = 30, WINDOW_CHANCE = 25, GLOW_CHANCE = 25 };

typedef struct {
	Rect floor;
	int parent;    /* towards the start, or NOWHERE */
	int depth;     /* 0 until the maze gets here */
	Point doorway; /* to the parent */
	bool on_way;   /* from the start to the terminal */
	bool built;
} Room;

typedef struct {
	const RoomPlan *plan;
	Rng *rng;
	Level *level;
	Room rooms[MOST_ROOMS];
	int count;
	int way[MOST_ROOMS]; /* the rooms from the start to the terminal, in order */
	int way_length;
	bool failed;
} Draft;

static char *symbol_at(const Draft *draft, Point at)
{
	return &draft->level->map[level_square(draft->level, at)];
}

static void lay_out(Draft *draft)
{
	Point size = draft->plan->rooms;
	int lefts[MOST_ROOMS_ACROSS + 1] = {0};
	int tops[MOST_ROOMS_ACROSS + 1] = {0};
	for (int x = 0; x < size.x; x++)
		lefts[x + 1] = lefts[x] + 1 + rng_between(draft->rng, 2, 4);
	for (int y = 0; y < size.y; y++)
		tops[y + 1] = tops[y] + 1 + rng_between(draft->rng, 2, 3);
	for (int y = 0; y < size.y; y++)
		for (int x = 0; x < size.x; x++)
			draft->rooms[draft->count++].floor =
				(Rect){lefts[x] + 1, tops[y] + 1, lefts[x + 1] - lefts[x] - 1,
				       tops[y + 1] - tops[y] - 1};
	draft->level = level_new(lefts[size.x] + 1, tops[size.y] + 1);
}

static Point any_point(Draft *draft, Rect rect)
{
	int x = rect.x + rng_below(draft->rng, rect.width);
	return (Point){x, rect.y + rng_below(draft->rng, rect.height)};
}

static Rect wall_beside(Rect floor, int way)
{
	if (way == WAY_UP || way == WAY_DOWN)
		return (Rect){floor.x, way == WAY_UP ? floor.y - 1 : floor.y + floor.height,
			      floor.width, 1};
	return (Rect){way == WAY_LEFT ? floor.x - 1 : floor.x + floor.width, floor.y, 1,
		      floor.height};
}

/* Joins the rooms into a random tree, and finds the way to the farthest. */
static void grow_maze(Draft *draft)
{
	Point size = draft->plan->rooms;
	int last = rng_below(draft->rng, draft->count);
	draft->rooms[last].parent = NOWHERE;
	draft->rooms[last].depth = 1;
	for (int joined = 1; joined < draft->count;) {
		int from = rng_below(draft->rng, draft->count);
		int way = rng_below(draft->rng, WAYS);
		Point cell = way_from((Point){from % size.x, from / size.x}, way);
		int to = cell.y * size.x + cell.x;
		if (!rect_contains((Rect){0, 0, size.x, size.y}, cell) ||
		    !draft->rooms[from].depth || draft->rooms[to].depth)
			continue;
		Room *room = &draft->rooms[to];
		room->parent = from;
		room->depth = draft->rooms[from].depth + 1;
		room->doorway = any_point(draft, wall_beside(draft->rooms[from].floor, way));
		last = room->depth > draft->rooms[last].depth ? to : last;
		joined++;
	}
	draft->way_length = draft->rooms[last].depth;
	for (int at = last; at != NOWHERE; at = draft->rooms[at].parent) {
		draft->rooms[at].on_way = true;
		draft->way[draft->rooms[at].depth - 1] = at;
	}
}

/* A room is built only when something needs it, which gives each level an outline of its own. */
static void build(Draft *draft, int index)
{
	Room *room = &draft->rooms[index];
	Rect floor = room->floor;
	if (room->built)
		return;
	room->built = true;
	for (Point at = {.y = floor.y - 1}; at.y <= floor.y + floor.height; at.y++)
		for (at.x = floor.x - 1; at.x <= floor.x + floor.width; at.x++)
			if (*symbol_at(draft, at) == SYMBOL_VOID)
				*symbol_at(draft, at) =
					rect_contains(floor, at) ? SYMBOL_FLOOR : SYMBOL_WALL;
	if (room->parent != NOWHERE) {
		build(draft, room->parent);
		*symbol_at(draft, room->doorway) =
			rng_percent(draft->rng, DOOR_CHANCE) ? SYMBOL_DOOR : SYMBOL_FLOOR;
	}
}

static Point place(Draft *draft, int room, char symbol)
{
	build(draft, room);
	for (int i = 0; i < TRIES; i++) {
		Point at = any_point(draft, draft->rooms[room].floor);
		if (*symbol_at(draft, at) == SYMBOL_FLOOR) {
			*symbol_at(draft, at) = symbol;
			return at;
		}
	}
	draft->failed = true;
	return (Point){0, 0};
}

/* How far along the way a room branches off. */
static int branch_of(const Draft *draft, int room)
{
	while (!draft->rooms[room].on_way)
		room = draft->rooms[room].parent;
	return draft->rooms[room].depth - 1;
}

/* A room that comes before that step of the way, and for choice a new one off to the side. */
static int room_before(Draft *draft, int step)
{
	for (int i = 0; i < TRIES; i++) {
		int room = rng_below(draft->rng, draft->count);
		if (!draft->rooms[room].built && branch_of(draft, room) < step)
			return room;
	}
	return draft->way[rng_below(draft->rng, step)];
}

static LevelLink set_alarm(Draft *draft, int step)
{
	for (int i = 0; i < draft->count; i++) {
		const Room *room = &draft->rooms[i];
		if (room->built && !room->on_way &&
		    *symbol_at(draft, room->doorway) != SYMBOL_ALARM) {
			*symbol_at(draft, room->doorway) = SYMBOL_ALARM;
			return (LevelLink){.from = room->doorway, .inverse = true};
		}
	}
	return (LevelLink){.from = place(draft, room_before(draft, step), SYMBOL_PLATE)};
}

static void add_gate(Draft *draft, int step)
{
	Level *level = draft->level;
	const LevelLink *before = level->link_count ? &level->links[level->link_count - 1] : NULL;
	Trick trick = (Trick)rng_below(draft->rng, (int)draft->plan->tricks);
	LevelLink link = {0};
	if (trick == TRICK_LOCK && before && !before->inverse) {
		link = (LevelLink){.from = before->from, .inverse = true};
	} else if (trick == TRICK_ALARM) {
		link = set_alarm(draft, step);
	} else {
		link.inverse = trick == TRICK_LEVER && rng_below(draft->rng, 2);
		link.from = place(draft, room_before(draft, step),
				  link.inverse           ? SYMBOL_LEVER_ON
				  : trick == TRICK_LEVER ? SYMBOL_LEVER
							 : SYMBOL_PLATE);
	}
	link.to = draft->rooms[draft->way[step]].doorway;
	*symbol_at(draft, link.to) = SYMBOL_SECURE_DOOR;
	PUSH(level->links, level->link_count, link);
}

static void decorate(Draft *draft)
{
	Level *level = draft->level;
	Rect core = draft->rooms[draft->way[draft->way_length - 1]].floor;
	for (int square = 0; square < level_area(level); square++) {
		Point at = level_point(level, square);
		char *symbol = &level->map[square];
		bool straight = level_symbol(level, way_from(at, WAY_LEFT)) == SYMBOL_WALL &&
				level_symbol(level, way_from(at, WAY_RIGHT)) == SYMBOL_WALL &&
				level_symbol(level, way_from(at, WAY_UP)) == SYMBOL_VOID &&
				level_symbol(level, way_from(at, WAY_DOWN)) == SYMBOL_FLOOR;
		if (*symbol == SYMBOL_WALL && straight && rng_percent(draft->rng, WINDOW_CHANCE))
			*symbol = SYMBOL_WINDOW;
		if (*symbol == SYMBOL_FLOOR && rect_contains(core, at) &&
		    rng_percent(draft->rng, GLOW_CHANCE))
			*symbol = SYMBOL_WEAK_RADIATION;
	}
}

Level *rooms_draft(const RoomPlan *plan, Rng *rng)
{
	Draft draft = {.plan = plan, .rng = rng};
	lay_out(&draft);
	grow_maze(&draft);
	int last = draft.way_length - 1;
	place(&draft, draft.way[last], SYMBOL_TERMINAL);
	place(&draft, draft.way[0], SYMBOL_START);
	place(&draft, draft.way[0], SYMBOL_MACHINE);
	for (int step = 1, wanted = plan->gates; step <= last; step++) {
		if (rng_below(rng, last - step + 1) < wanted) {
			add_gate(&draft, step);
			wanted--;
		}
	}
	if (rng_percent(rng, SECOND_MACHINE_CHANCE))
		place(&draft, room_before(&draft, last), SYMBOL_MACHINE);
	if (draft.failed || last < plan->gates) {
		level_free(draft.level);
		return NULL;
	}
	decorate(&draft);
	level_reframe(draft.level, level_bounds(draft.level));
	return draft.level;
}
