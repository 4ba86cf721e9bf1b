#include "games/influence/solver/recipe.h"

#include <string.h>

#include "base/str.h"
#include "games/influence/rules/symmetry.h"

const MapRecipe hexmap_usual_recipe = {{9, 7}, 2, 80, SHAPE_AUTO};

bool hexmap_recipe_fits(MapRecipe recipe)
{
	return recipe.size.x * recipe.size.y - recipe.size.y / 2 >= recipe.teams * CELLS_FOR_A_TEAM;
}

/* "9x7" or "9 7". */
static bool parse_size(const char *text, Point *size)
{
	char *rest;
	long width = strtol(text, &rest, 10);
	size->x = (int)width;
	return width >= LEAST_SIDE && width <= MOST_SIDE &&
	       str_to_int(rest + strspn(rest, " xX,×"), LEAST_SIDE, MOST_SIDE, &size->y);
}

bool hexmap_read_recipe(MapRecipe *recipe, const Params *params, Diags *diags)
{
	const char *size = params_get(params, "size");
	int shape = SHAPE_AUTO;
	*recipe = hexmap_usual_recipe;
	if (!params_int(params, "teams", 2, MOST_TEAMS, &recipe->teams, diags) ||
	    !params_int(params, "density", LEAST_DENSITY, 100, &recipe->density, diags) ||
	    !params_choice(params, "symmetry", "auto none mirror rotate", &shape, diags))
		return false;
	recipe->shape = (MapShape)shape;
	if (!size && recipe->teams > 2)
		recipe->size = recipe->teams > MOST_IMAGES ? (Point){15, 15} : (Point){9, 9};
	if (size && !parse_size(size, &recipe->size))
		return diag_usage(diags,
				  "--size takes a width and a height from %d to %d, as in 9x7; "
				  "not \"%s\"",
				  LEAST_SIDE, MOST_SIDE, size);
	return hexmap_recipe_fits(*recipe) ||
	       diag_usage(diags, "a %dx%d map is too small for %d teams; give a larger --size",
			  recipe->size.x, recipe->size.y, recipe->teams);
}
