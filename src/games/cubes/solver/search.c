/*
 * Finding the lightest of the answers is as hard as decoding a linear code, so this is a search
 * with a budget. Idlers that share no cube, even by way of others, form groups that are searched
 * apart. Within a group it is branch and bound: decide how often to add each idler in turn. Once
 * the last idler that touches a cube is decided, that cube's count is settled, and a branch whose
 * settled counts already weigh as much as the best answer is dropped. A greedy descent comes
 * first, to give a good bound, and a good answer should the budget run out.
 */
#include "games/cubes/solver/howell.h"

/* The budget counts steps and not time, so that an answer is the same on every machine. */
enum { BUDGET = 3000000, LEAST_BUDGET = 2000 };

typedef struct {
	const Idlers *idlers;
	int group; /* its first idler */
	Pose hits, *best;
	int best_weight;
	long budget;
} StrikeSearch;

static int root_of(int *parents, int cube)
{
	while (parents[cube] != cube)
		cube = parents[cube] = parents[parents[cube]];
	return cube;
}

static void form_groups(Idlers *idlers, int cubes)
{
	int parents[MOST_CUBES];
	int heads[MOST_CUBES];
	bool touched[MOST_CUBES] = {false};
	for (int i = 0; i < cubes; i++) {
		parents[i] = i;
		heads[i] = -1;
	}
	for (int i = idlers->count - 1; i >= 0; i--) {
		SearchTerm *terms = idlers->items[i].terms;
		for (SearchTerm *term = terms; term < terms + idlers->items[i].count; term++) {
			int root = root_of(parents, terms->cube);
			parents[root_of(parents, term->cube)] = root;
			term->settles = !touched[term->cube];
			touched[term->cube] = true;
		}
	}
	for (int i = idlers->count - 1; i >= 0; i--) {
		int *head = &heads[root_of(parents, idlers->items[i].terms->cube)];
		idlers->items[i].next = *head;
		idlers->groups += *head < 0;
		if (*head >= 0)
			idlers->items[*head].follows = true;
		*head = i;
	}
}

Idlers idlers_find(const Howell *howell)
{
	Idlers idlers = {.modulus = howell->modulus};
	int cubes = howell->width / 2;
	for (int lead = 0; lead < cubes; lead++) {
		Row row = howell->leading[cubes + lead];
		Idler idler = {0};
		for (int cube = lead; row && cube < cubes; cube++)
			if (row_numbers(row)[cubes + cube])
				PUSH(idler.terms, idler.count,
				     (SearchTerm){cube, .hits = row_numbers(row)[cubes + cube]});
		if (idler.count)
			PUSH(idlers.items, idlers.count, idler);
	}
	form_groups(&idlers, cubes);
	return idlers;
}

void idlers_free(Idlers *idlers)
{
	for (int i = 0; i < idlers->count; i++)
		free(idlers->items[i].terms);
	free(idlers->items);
}

/* Adds the idler once. Returns the change in the number of strikes. */
static int add(StrikeSearch *search, const Idler *idler)
{
	int modulus = search->idlers->modulus;
	int change = 0;
	for (const SearchTerm *term = idler->terms; term && term < idler->terms + idler->count;
	     term++) {
		uint8_t *hits = &search->hits.of[term->cube];
		int gain = term->hits - (*hits + term->hits >= modulus ? modulus : 0);
		*hits = (uint8_t)(*hits + gain);
		change += gain;
	}
	search->budget -= idler->count;
	return change;
}

static int settled_weight(const StrikeSearch *search, const Idler *idler)
{
	int weight = 0;
	for (const SearchTerm *term = idler->terms; term && term < idler->terms + idler->count;
	     term++)
		weight += term->settles * search->hits.of[term->cube];
	return weight;
}

static void keep_as_best(StrikeSearch *search)
{
	const Idler *items = search->idlers->items;
	search->best_weight = 0;
	for (int i = search->group; i >= 0; i = items[i].next) {
		search->best_weight += settled_weight(search, &items[i]);
		search->budget -= items[i].count;
		for (int j = 0; j < items[i].count; j++)
			search->best->of[items[i].terms[j].cube] =
				search->hits.of[items[i].terms[j].cube];
	}
}

/* Adds whichever multiple of the idler saves the most. Returns whether any saves. */
static bool improve(StrikeSearch *search, const Idler *idler)
{
	int best = 0;
	int best_change = 0;
	for (int times = 1, change = 0; times <= search->idlers->modulus; times++) {
		change += add(search, idler);
		if (change < best_change) {
			best = times;
			best_change = change;
		}
	}
	for (int i = 0; i < best; i++)
		add(search, idler);
	return best > 0;
}

static void descend(StrikeSearch *search)
{
	const Idler *items = search->idlers->items;
	for (bool improved = true; improved && search->budget > 0;) {
		improved = false;
		for (int i = search->group; i >= 0; i = items[i].next)
			improved = improve(search, &items[i]) || improved;
	}
}

/* The idlers that it adds are left in, since the next branch tries all their multiples anyway. */
static void branch(StrikeSearch *search, int index, int weight)
{
	if (index < 0) {
		keep_as_best(search);
		return;
	}
	const Idler *idler = &search->idlers->items[index];
	int multiples = search->idlers->modulus / idler->terms->hits;
	/* Start from the least count for its leading cube: light branches prune the others. */
	while (search->hits.of[idler->terms->cube] >= idler->terms->hits)
		add(search, idler);
	for (int times = 0; times < multiples && search->budget > 0; times++) {
		if (times)
			add(search, idler);
		int total = weight + settled_weight(search, idler);
		if (total < search->best_weight)
			branch(search, idler->next, total);
	}
}

bool idlers_lighten(const Idlers *idlers, Pose *hits)
{
	StrikeSearch search = {.idlers = idlers, .hits = *hits, .best = hits};
	bool proved = true;
	for (; search.group < idlers->count; search.group++) {
		if (idlers->items[search.group].follows)
			continue;
		/* What one group leaves unspent goes to the next. */
		search.budget = MAX(search.budget, 0) + MAX(BUDGET / idlers->groups, LEAST_BUDGET);
		descend(&search);
		keep_as_best(&search);
		branch(&search, search.group, 0);
		proved = proved && (search.budget > 0 || search.best_weight == 0);
	}
	return proved;
}
