/* What `check` says of a level, beyond what stops it from loading. */
#include "games/iteration/format/format.h"

#include <string.h>

#include "games/iteration/solver/solver.h"

/* The largest level that the original program opens. */
enum { ORIGINAL_WIDTH = 80, ORIGINAL_HEIGHT = 19, ORIGINAL_LIMIT = 75 };

static Place place_of(const Level *level, const char *file, int square)
{
	Point at = level_point(level, square);
	return (Place){file, level->map_line + at.y, at.x + 1};
}

static void check_terminals(const Level *level, const char *file, Diags *diags)
{
	int *ever = bounds_earliest(level, BOUND_NEVER);
	int *in_time = bounds_earliest(level, level->limit);
	if (!strchr(level->map, SYMBOL_TERMINAL))
		diag_warning(diags, place_of(level, file, 0),
			     "the map has no terminal, so nobody can win; add a T");
	for (int square = 0; square < level_area(level); square++) {
		Place place = place_of(level, file, square);
		bool late =
			level->map[square] == SYMBOL_TERMINAL && in_time[square] >= level->critical;
		if (late && ever[square] == BOUND_NEVER)
			diag_warning(diags, place,
				     "this terminal can't be reached; walls, or doors that can't "
				     "be opened, cut it off");
		else if (late)
			diag_warning(diags, place,
				     "this terminal can't be reached before Critical, %d; allow "
				     "more time or shorten the way",
				     level->critical);
	}
	free(ever);
	free(in_time);
}

/* A link is idle if its target is written again before any other link has read it. */
static void check_links(const Level *level, const char *file, Diags *diags)
{
	const LevelLink **unread = NEW_ARRAY(const LevelLink *, level_devices(level) + 1);
	for (int i = 0; i < level->link_count; i++) {
		const LevelLink *link = &level->links[i];
		unread[link->source] = NULL;
		if (unread[link->target])
			diag_warning(
				diags, (Place){file, unread[link->target]->line, 1},
				"a later link, from %s, always overrides this one, since the last "
				"link to %s decides; remove one of them",
				level_device_name(level, link->source).text,
				level_device_name(level, link->target).text);
		unread[link->target] = link;
	}
	free(unread);
}

/* Works out which devices could ever be on, supposing that the selves can go anywhere. */
static void check_doors(const Level *level, const char *file, Diags *diags)
{
	bool *can = NEW_ARRAY(bool, level_devices(level) + 1);
	for (int i = 0; i < level_devices(level); i++)
		can[i] = level_device_symbol(level, i) != SYMBOL_SECURE_DOOR;
	for (bool grew = true; grew;) {
		grew = false;
		for (int i = 0; i < level->link_count; i++) {
			const LevelLink *link = &level->links[i];
			if (!can[link->target] && (link->inverse || can[link->source]))
				grew = can[link->target] = true;
		}
	}
	for (int door = 0; door < level->first[DEVICE_DOOR + 1]; door++)
		if (!can[door])
			diag_warning(diags, place_of(level, file, level->square_of[door]),
				     "nothing opens Door#%d; link a lever, a plate or an alarm to "
				     "it, or make it a d",
				     door + 1);
	free(can);
}

void level_check(const Level *level, const char *file, Diags *diags)
{
	check_terminals(level, file, diags);
	check_doors(level, file, diags);
	check_links(level, file, diags);
	if (level->width > ORIGINAL_WIDTH || level->height > ORIGINAL_HEIGHT ||
	    level->limit > ORIGINAL_LIMIT)
		diag_note(diags, (Place){file, 1, 1},
			  "the original game could not open this level: it stops at %dx%d and a "
			  "Timelimit of %d",
			  ORIGINAL_WIDTH, ORIGINAL_HEIGHT, ORIGINAL_LIMIT);
}
