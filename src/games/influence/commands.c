#include "games/influence/commands.h"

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
