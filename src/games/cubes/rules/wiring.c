/* Changes to a puzzle's cubes and their links. */
#include "games/cubes/rules/puzzle.h"

#include <string.h>

/* Returns whether there was such a link. */
static bool unlink_from(Cube *cube, int to)
{
	int before = cube->link_count;
	cube->link_count = 0;
	for (int i = 0; i < before; i++)
		if (cube->links[i] != to)
			cube->links[cube->link_count++] = cube->links[i];
	return cube->link_count < before;
}

void wiring_link(Puzzle *puzzle, int from, int to)
{
	Cube *cube = &puzzle->cubes[from];
	puzzle->connected = true;
	if (puzzle_links(puzzle, from, to) || (to == from && cube->link_count))
		return;
	/* A cube is in its own list only if it moves no other. */
	unlink_from(cube, from);
	PUSH(cube->links, cube->link_count, to);
	for (int i = cube->link_count - 1; i > 0 && cube->links[i - 1] > to; i--) {
		cube->links[i] = cube->links[i - 1];
		cube->links[i - 1] = to;
	}
}

void wiring_apply(Puzzle *puzzle, CubeWiring wiring)
{
	for (int i = 0; i < puzzle->count; i++) {
		puzzle->cubes[i].link_count = 0;
		wiring_link(puzzle, i, i);
		for (int to = i - 1; to <= i + 1 && wiring != WIRING_ALONE; to += 2)
			if (wiring == WIRING_RING || (to >= 0 && to < puzzle->count))
				wiring_link(puzzle, i, modulo(to, puzzle->count));
	}
}

void wiring_toggle(Puzzle *puzzle, int from, int to)
{
	bool removed = unlink_from(&puzzle->cubes[from], to);
	wiring_link(puzzle, from, removed ? from : to);
}

char *wiring_tell(const Puzzle *puzzle, int cube)
{
	const Cube *struck = &puzzle->cubes[cube];
	char *text = mem_string(struck->link_count ? "" : "-");
	for (int i = 0; i < struck->link_count; i++)
		if (struck->links[i] != cube)
			mem_append(&text, "%s%d", *text ? " " : "", struck->links[i]);
	return text;
}

bool wiring_parse(Puzzle *puzzle, int cube, const char *text)
{
	bool listed[MOST_CUBES] = {false};
	char *words = mem_string(text);
	char *rest = str_trim(words);
	bool strikable = !str_equal(rest, "-");
	bool sound = true;
	for (char *word; strikable && sound && (word = strsep(&rest, " ,;"));) {
		int other = cube;
		sound = !*word || str_to_int(word, 0, puzzle->count - 1, &other);
		listed[sound ? other : cube] = true;
	}
	free(words);
	if (!sound)
		return false;
	puzzle->connected = true;
	puzzle->cubes[cube].link_count = 0;
	for (int i = 0; i < puzzle->count; i++)
		if (listed[i])
			wiring_link(puzzle, cube, i);
	return true;
}

void wiring_scramble(Puzzle *puzzle, Rng *rng)
{
	int steps = puzzle_steps(puzzle);
	puzzle->start = puzzle_goal(puzzle, rng_below(rng, steps));
	for (int cube = 0; cube < puzzle->count; cube++)
		for (int hits = rng_below(rng, steps); hits > 0; hits--)
			puzzle_strike(puzzle, &puzzle->start, cube);
}

void wiring_add_cube(Puzzle *puzzle, Vec position)
{
	int cube = puzzle->count;
	PUSH(puzzle->cubes, puzzle->count, (Cube){.position = position});
	puzzle->start.of[cube] = puzzle->target.of[cube] = 0;
	puzzle->placed = true;
	wiring_link(puzzle, cube, cube);
}

void wiring_remove_cube(Puzzle *puzzle, int cube)
{
	size_t after = (size_t)(--puzzle->count - cube);
	puzzle->placed = true;
	free(puzzle->cubes[cube].links);
	memmove(&puzzle->cubes[cube], &puzzle->cubes[cube + 1], after * sizeof(Cube));
	memmove(&puzzle->start.of[cube], &puzzle->start.of[cube + 1], after);
	memmove(&puzzle->target.of[cube], &puzzle->target.of[cube + 1], after);
	for (int i = 0; i < puzzle->count; i++) {
		Cube *other = &puzzle->cubes[i];
		bool lost = unlink_from(other, cube);
		for (int j = 0; j < other->link_count; j++)
			other->links[j] -= other->links[j] > cube;
		if (lost)
			wiring_link(puzzle, i, i);
	}
}
