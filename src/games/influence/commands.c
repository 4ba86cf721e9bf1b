/* What Influence does on the command line. */
#include "games/influence/influence.h"

#include "base/str.h"
#include "engine/play/program.h"
#include "games/influence/format/format.h"
#include "games/influence/solver/generator.h"

bool hexmap_generate_command(uint64_t seed, const Params *params, Work *work, FILE *out,
			     Diags *diags)
{
	MapRecipe recipe;
	Dialect dialect;
	if (!hexmap_read_recipe(&recipe, params, diags) || !hexmap_dialect(params, &dialect, diags))
		return false;
	HexMap map = hexmap_generate(recipe, seed, work);
	hexmap_write_csv(&map, dialect, out);
	hexmap_free(&map);
	return !work_should_stop(work);
}

bool hexmap_check_programs(const Params *options, Diags *diags)
{
	bool named = true;
	for (int seat = 1; seat <= MOST_SEATS; seat++) {
		char *agent = programs_agent(options, seat);
		named &= !str_equal(agent, PROGRAM_PREFIX);
		free(agent);
	}
	Millis time;
	return programs_move_time(options, &time, diags) &&
	       (named ||
		diag_usage(diags, "in --agents, exec: needs a command, as in 'exec:./bot,hard'"));
}
