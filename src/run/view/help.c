/* The run's help, which is made from the pack that it is played with. */
#include "run/view/parts.h"

#include <string.h>

#include "run/rules/traits.h"
#include "run/view/board.h"

/* A pack's text must not be taken for a key's name, a heading or a label. */
static void put_text(FILE *out, const char *text)
{
	for (; *text; text++)
		fputc(*text == '{'            ? '('
		      : *text == '}'          ? ')'
		      : strchr("\t\n", *text) ? ' '
					      : *text,
		      out);
}

static void put_thing(FILE *out, const Theme *theme, const Label *label, const Likeness *likeness,
		      const char *figures, const Traits *traits)
{
	/* A thing's own text says what it does, but seldom how much. */
	char *description = traits_describe(traits, *label->text);
	if (run_board_role(theme, likeness->look))
		fprintf(out, "{%s:0}", likeness->look);
	else
		put_text(out, likeness->glyph && !theme->ascii
				      ? likeness->glyph
				      : (char[]){(char)likeness->letter, '\0'});
	fputc('\t', out);
	put_text(out, label->name);
	fprintf(out, "%s%s%s. ", figures, *description ? ": " : "", description);
	put_text(out, label->text);
	fputc('\n', out);
	free(description);
}

static void put_doors(FILE *out)
{
	fputs("# Doors\n"
	      "Each leads to a small game. Stand on it to see the stake and the reward. A win "
	      "breaks one of the seals on the stairs; or you can force them, for hp. Undos and "
	      "hints come out of your bag. Losing costs the stake, which the list of doors shows "
	      "as -10. So does giving up: {back} steps out of the game, and then {abandon} walks "
	      "away. The door with a relic is shut away in a room, which is a small game of its "
	      "own.\n",
	      out);
	const Encounter *encounter;
	for (int i = 0; (encounter = encounter_at(i)); i++)
		fprintf(out, "{%s:0}\ta %s: %s\n", encounter->role, encounter->noun,
			encounter->title);
	fputs("{run.keeper:0}\ta keeper, who stands on the stairs\n", out);
}

static void put_stakes(FILE *out, const Pack *pack)
{
	if (pack->tuning.wager_grade <= MOST_GRADE)
		fputs("# Wagers and edge\n"
		      "Where a door's card offers it, {wager} goes in with a wager: win by the "
		      "margin that the card names, with no undo or hint, and the reward is "
		      "doubled. "
		      "Fall short, and you pay the stake even for a win. "
		      "Edge comes from relics: each point is one more tick, strike, troop or STR "
		      "at your next door.\n",
		      out);
	if (pack->keeper_count)
		fputs("# Keepers\n"
		      "Each has a rule, which is announced a floor ahead, and kept in your bag. "
		      "The last floor has a finale in phases, and what you spare in one gives you "
		      "edge in the next.\n",
		      out);
}

static void put_wanderers(FILE *out, const Pack *pack, const Theme *theme)
{
	const Tuning *tuning = &pack->tuning;
	fprintf(out,
		"# Wanderers\n"
		"They hunt by your light and your noise. Beside each one's name are its hp and "
		"what it will do next, and {look} says what a fight would cost. To strike it, "
		"walk into it or press {accept} beside it; a sleeper takes %d times the blow. "
		"{flare} dazzles them for %d turns, and costs %d oil.\n",
		tuning->ambush, tuning->dazzle_turns, tuning->flare_oil);
	for (const Breed *breed = pack->breeds; breed < pack->breeds + pack->breed_count; breed++) {
		char figures[TAG_SIZE];
		snprintf(figures, sizeof figures, ", %d hp%s", breed->hp,
			 breed->pace > 2   ? ", fast"
			 : breed->pace < 2 ? ", slow"
					   : "");
		put_thing(out, theme, &breed->label, &breed->likeness, figures, &breed->traits);
	}
}

char *run_help_make(const Pack *pack, const Theme *theme)
{
	const Tuning *tuning = &pack->tuning;
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	fputs("Go down to the last floor and beat its keeper. You have one life, and every move is "
	      "saved. There is no restart, but after the end {restart} begins another run.\n"
	      "{move} walk, and {up-left} {up-right} {down-left} {down-right} walk diagonally. "
	      "Most of the way, {explore} explores for you, and {next} and {accept} take you to a "
	      "door.\n",
	      out);
	put_doors(out);
	put_stakes(out, pack);
	fprintf(out,
		"# The lamp\n"
		"It holds %d oil. Every step burns 1, and every door %d. With none, the dark takes "
		"%d hp every %d steps. {shutter} hides you and burns 1 oil in %d steps, but you "
		"see only one step.\n",
		tuning->lamp_oil, tuning->door_oil, tuning->dark_hurt, tuning->dark_turns,
		tuning->shuttered_turns);
	put_wanderers(out, pack, theme);
	fputs("# Also on the floor\n"
	      "{run.stairs:0}\tthe stairs\n"
	      "{run.hearth:0}\ta hearth, for one rest\n"
	      "{run.shop:0}\tthe pedlar; any coins that you bring home instead are points\n"
	      "{run.oil:0} {run.coins:0} {run.parcel:0}\toil, coins and a parcel\n"
	      "(\ta tool, which {tool} uses up, on the floor or on a door\n"
	      "&\tyour echo, which follows a few turns behind you\n"
	      "{run.grave:0}\twhere another player fell; step there to read their last words\n"
	      "{run.wall:0}\ta pillar\n",
	      out);
	for (const Terrain *terrain = pack->terrains;
	     terrain < pack->terrains + pack->terrain_count; terrain++)
		if (!strchr(" .", terrain->likeness.letter) && !terrain->traits.of[TRAIT_WALL])
			put_thing(out, theme, &terrain->label, &terrain->likeness, "",
				  &terrain->traits);
	fclose(out);
	return str_trim_end(text);
}
