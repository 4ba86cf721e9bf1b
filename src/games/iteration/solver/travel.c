/* The search that uses time machines. If it finds no win, there may still be one. */
#include "games/iteration/solver/search.h"

#include <string.h>

/* A position's cost rises by STALENESS each time that the number of its kind doubles. */
enum { LENSES = 4, STALENESS = 6 };

/* A binary heap of priorities, each with a position's number in its low half. */
typedef struct {
	uint64_t *items;
	int count;
} Heap;

static void heap_push(Heap *heap, uint64_t item)
{
	int at = heap->count;
	PUSH(heap->items, heap->count, item);
	for (; at > 0 && heap->items[(at - 1) / 2] > item; at = (at - 1) / 2)
		heap->items[at] = heap->items[(at - 1) / 2];
	heap->items[at] = item;
}

static uint64_t heap_pop(Heap *heap)
{
	uint64_t *items = heap->items;
	uint64_t least = items[0];
	uint64_t item = items[--heap->count];
	int at = 0;
	for (int child; (child = 2 * at + 1) < heap->count; at = child) {
		child += child + 1 < heap->count && items[child + 1] < items[child];
		if (items[child] >= item)
			break;
		items[at] = items[child];
	}
	items[at] = item;
	return least;
}

/* What each kind of act adds to a plan's cost. */
enum { COST_ERRAND = 2, COST_TRIP = 2, COST_PAUSE = 3, COST_HANDOVER = 1 };

enum { COPY_EFFORT = 60 };

/* A position, kept as the moves that lead to it from its parent. */
typedef struct {
	int parent;
	int first_move, move_count;
	int cost;
	bool expanded;
} TravelNode;

typedef struct {
	const LevelState *root;
	Effort *effort;
	int64_t patience;
	Outlook here, there; /* from the position being expanded, and from a new one */
	Heap queues[LENSES];
	SeenTable kinds, positions;
	TravelNode *nodes;
	int node_count;
	char *moves; /* of every node, end to end */
	int move_count;
	char *route; /* room for the longest */
	char *best;
} TravelSearch;

/* The position being expanded. */
typedef struct {
	int node;
	LevelState state;
} Base;

/* A copy of the game, after that many of one move. */
static LevelState after(const LevelState *from, char letter, int times)
{
	LevelState state = level_state_copy(from);
	for (int i = 0; i < times; i++)
		level_state_play(&state, letter);
	return state;
}

/* A self born at time 0 can wait on its machine for any later time, so no other birth is tried. */
static LevelState travel(LevelState state)
{
	for (int ticks = state.time; ticks > 0; ticks--)
		level_state_play(&state, 'z');
	if (state.inside)
		level_state_play(&state, 'x');
	return state;
}

static void keep_win(TravelSearch *search, const LevelState *won)
{
	Effort *effort = search->effort;
	if (!search->best)
		effort->allowed = MIN(effort->total, effort->spent + search->patience);
	int start = search->root->move_count;
	char *moves =
		polish_moves(search->root, won->moves + start, won->move_count - start, effort);
	if (!search->best || strlen(moves) < strlen(search->best))
		mem_replace(&search->best, moves);
	else
		free(moves);
}

/* Walks to a terminal if one is in reach. Returns whether that won. */
static bool try_to_win(TravelSearch *search, const LevelState *state)
{
	const Outlook *outlook = &search->there;
	const Level *level = state->level;
	const TileVisit *visit = NULL;
	for (int i = 0; i < outlook->visit_count && !visit; i++)
		if (level->map[outlook->visits[i].square] == SYMBOL_TERMINAL &&
		    outlook->visits[i].time < level->critical)
			visit = &outlook->visits[i];
	if (!visit)
		return false;
	LevelState won = level_state_copy(state);
	level_state_play_all(&won, search->route, outlook_route(outlook, visit, search->route));
	bool done = level_state_underfoot(&won) == SYMBOL_TERMINAL && level_state_play(&won, 'z');
	if (done)
		keep_win(search, &won);
	level_state_free(&won);
	return done;
}

/*
 * Nothing measures how near a position is to a win, since a paradox looks like ruin until it
 * pays off. So the search is drawn by novelty instead: the first position of a kind keeps its
 * cost, as does one that reaches things sooner than any of its kind, and the rest are put off more
 * and more. No one notion of a kind suits every level, so several lenses each keep a queue.
 */
static void queue_node(TravelSearch *search, const LevelState *state, int cost)
{
	const Features *features = &search->there.features;
	uint64_t who =
		search_mix((uint64_t)level_state_body(state)->square << 1 | !state->current, 0);
	uint64_t era = (uint64_t)(state->time * OUTLOOK_ERAS / search->here.horizon);
	uint64_t lenses[LENSES] = {features->reach, features->shape,
				   features->shape + features->reach, features->timing + era};
	int lateness = features->lateness + state->time;
	for (size_t i = 0; i < LENSES; i++) {
		Seen *kind = seen_get(&search->kinds, search_mix(search_mix(who, lenses[i]), i));
		uint64_t priority = (uint64_t)cost;
		if (!kind->count || lateness < kind->best)
			kind->best = lateness;
		else
			for (int rank = kind->count; rank; rank /= 2)
				priority += STALENESS;
		kind->count++;
		heap_push(&search->queues[i], priority << 32 | (uint32_t)(search->node_count - 1));
	}
}

/* Takes over a game that goes on from the base, and queues it if it is a new position. */
static void offer(TravelSearch *search, const Base *base, LevelState state, int cost)
{
	int known = base->state.move_count;
	int added = state.move_count - known;
	if (state.status != STATUS_PLAYING || state.time >= search->here.horizon ||
	    !effort_spend(search->effort, COPY_EFFORT + added * (2 + state.count))) {
		level_state_free(&state);
		return;
	}
	outlook_survey(&search->there, &state);
	effort_spend(search->effort, search->there.effort);
	uint64_t where = (uint64_t)level_state_body(&state)->square << 32 | (uint32_t)state.time;
	uint64_t hash =
		search_mix(search_mix(search->there.features.exact, state.pocket_used), where);
	if (!seen_get(&search->positions, hash)->count++ && !try_to_win(search, &state)) {
		cost += base->node == NOWHERE ? 0 : search->nodes[base->node].cost;
		PUSH(search->nodes, search->node_count,
		     (TravelNode){base->node, search->move_count, added, cost, false});
		for (int i = known; i < state.move_count; i++)
			PUSH(search->moves, search->move_count, state.moves[i]);
		queue_node(search, &state, cost);
	}
	level_state_free(&state);
}

/* Entering at once leaves this self time to act afterwards. Entering late gives the clone time. */
static void offer_trips(TravelSearch *search, const Base *base, const LevelState *arrived)
{
	int slack = outlook_last_moment(&search->here, arrived) - arrived->time;
	const int waits[] = {slack, 0, slack / 2};
	for (int i = 0; i < COUNT(waits) && (i == 0 || slack > i); i++)
		offer(search, base, travel(after(arrived, 'x', waits[i])), COST_TRIP + i);
}

static void offer_errand(TravelSearch *search, const Base *base, const TileVisit *visit)
{
	LevelState state = level_state_copy(&base->state);
	level_state_play_all(&state, search->route,
			     outlook_route(&search->here, visit, search->route));
	char symbol = level_state_underfoot(&state);
	bool machine = level_state_has_machine(&state, level_state_body(&state)->square);
	if (machine)
		offer_trips(search, base, &state);
	else if (level_kind_of(symbol) == DEVICE_LEVER)
		level_state_play(&state, 'z');
	offer(search, base, state, COST_ERRAND + machine + visit->opens);
}

/* The pocket machine is tried only next to a device or a terminal. */
static bool suits_pocket(const Outlook *outlook, const LevelState *state, int square)
{
	bool beside = false;
	for (int way = 0; way < WAYS && level_state_has_machine(state, square); way++) {
		int next = outlook->neighbors[square][way];
		beside |= next != NOWHERE && (state->level->device_at[next] != NOWHERE ||
					      state->level->map[next] == SYMBOL_TERMINAL);
	}
	return beside;
}

static void offer_acts(TravelSearch *search, const Base *base)
{
	const LevelState *state = &base->state;
	const Outlook *outlook = &search->here;
	/* A clone may stay where it is until it vanishes, and its parent at once make another. */
	if (state->current) {
		LevelState gone =
			after(state, 'x', state->selves[state->current].end - state->time);
		if (level_state_underfoot(&gone) == SYMBOL_MACHINE)
			offer(search, base, travel(level_state_copy(&gone)), COST_HANDOVER);
		offer(search, base, gone, COST_HANDOVER);
	}
	if (level_state_body(state)->dead)
		return;
	for (int i = 0; i < outlook->visit_count && effort_spend(search->effort, 1); i++)
		if (outlook_is_landmark(outlook, &outlook->visits[i]) ||
		    suits_pocket(outlook, state, outlook->visits[i].square))
			offer_errand(search, base, &outlook->visits[i]);
	char symbol = level_state_underfoot(state);
	if (symbol == SYMBOL_PLATE || symbol_is_door(symbol))
		for (int way = 0; way < WAYS; way++)
			if (outlook->neighbors[level_state_body(state)->square][way] != NOWHERE)
				offer(search, base, after(state, WAY_LETTERS[way], 1), COST_PAUSE);
	int slack = outlook_last_moment(outlook, state) - state->time;
	for (int ticks = 1; ticks < slack; ticks += (ticks + 1) / 2)
		offer(search, base, after(state, 'x', ticks), COST_PAUSE);
}

static void replay(const TravelSearch *search, int index, LevelState *state)
{
	const TravelNode *node = &search->nodes[index];
	if (node->parent != NOWHERE)
		replay(search, node->parent, state);
	if (node->move_count)
		level_state_play_all(state, search->moves + node->first_move, node->move_count);
}

static void expand(TravelSearch *search, int node)
{
	Base base = {node, level_state_copy(search->root)};
	search->nodes[node].expanded = true;
	replay(search, node, &base.state);
	outlook_survey(&search->here, &base.state);
	effort_spend(search->effort,
		     search->here.effort + base.state.move_count * (2 + base.state.count));
	offer_acts(search, &base);
	level_state_free(&base.state);
}

static size_t bytes_held(const TravelSearch *search)
{
	return (search->kinds.capacity + search->positions.capacity) * sizeof(Seen) +
	       (size_t)search->queues->count * LENSES * sizeof(uint64_t) +
	       (size_t)search->node_count * sizeof(TravelNode) + (size_t)search->move_count;
}

/*
 * A best-first search over acts rather than keys: walk to that lever and pull it, stand on that
 * plate, enter that machine, pause, or stay put until this clone vanishes. The walks are the
 * earliest that the other selves' records allow. Each act is then played by the real rules, so a
 * paradox needs no special case: it is just what happens when the records are played again.
 */
char *travel_search(const LevelState *from, int horizon, int64_t patience, Effort *effort)
{
	TravelSearch search = {.root = from,
			       .effort = effort,
			       .patience = patience,
			       .here = outlook_open(from->level, horizon),
			       .there = outlook_open(from->level, horizon),
			       .route = NEW_ARRAY(char, horizon)};
	LevelState first = level_state_copy(from);
	offer(&search, &(Base){NOWHERE, *from}, first.inside ? travel(first) : first, 0);
	for (int lens = 0; effort_spend(effort, 1) && effort_holds(effort, bytes_held(&search)) &&
			   search.queues[lens].count;
	     lens = (lens + 1) % LENSES) {
		int node = (int)(uint32_t)heap_pop(&search.queues[lens]);
		if (!search.nodes[node].expanded)
			expand(&search, node);
	}
	outlook_close(&search.here);
	outlook_close(&search.there);
	for (int lens = 0; lens < LENSES; lens++)
		free(search.queues[lens].items);
	free(search.kinds.slots);
	free(search.positions.slots);
	free(search.nodes);
	free(search.moves);
	free(search.route);
	return search.best;
}
