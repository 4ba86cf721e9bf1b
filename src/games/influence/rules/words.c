#include "games/influence/rules/words.h"

#include <ctype.h>
#include <string.h>

#include "base/str.h"

enum { NAME_SIZE = 48 };

const char *words_for_link(HexLink link)
{
	static const char *const ways[] = {"up-right",  "right", "down-right",
					   "down-left", "left",  "up-left"};
	return ways[link];
}

/* What an attack would do: "takes it, with 4", "75% to take it". */
static void words_for_forecast(Hex from, Hex to, char text[SENTENCE_SIZE])
{
	Forecast forecast = battle_forecast(from, to);
	if (forecast.chance == CERTAIN)
		snprintf(text, SENTENCE_SIZE, "takes it, with %d", forecast.target);
	else if (forecast.chance)
		snprintf(text, SENTENCE_SIZE, "%d%% to take it", forecast.chance);
	else
		snprintf(text, SENTENCE_SIZE, "only wears it down to %d", forecast.target);
}

/* "your 5", "B's 5" or "a neutral 5"; and " at 3,4" unless the cell is NO_HEX. */
static const char *name_cell(const HexMap *map, Hex hex, int cell, int seat, char name[NAME_SIZE])
{
	const char owner[] = {team_letter(hex.team), '\'', 's', '\0'};
	int size = snprintf(name, NAME_SIZE, "%s %d",
			    !hex.team          ? "a neutral"
			    : hex.team == seat ? "your"
					       : owner,
			    hex.value);
	if (cell != NO_HEX) {
		Point at = hexmap_point(map, cell);
		snprintf(name + size, (size_t)(NAME_SIZE - size), " at %d,%d", at.x, at.y);
	}
	return name;
}

void words_for_aim(Hex from, Hex to, Wording wording, char text[SENTENCE_SIZE])
{
	char name[NAME_SIZE];
	char odds[SENTENCE_SIZE];
	words_for_forecast(from, to, odds);
	if (wording == WORDS_SHORT)
		snprintf(text, SENTENCE_SIZE, "%d on %d: %.40s.", from.value, to.value, odds);
	else
		snprintf(text, SENTENCE_SIZE, "Your %d attacks %s: %.40s.", from.value,
			 name_cell(NULL, to, NO_HEX, from.team, name), odds);
}

static void describe_attack(const HexMap *map, const Event *event, int seat, int witness,
			    Wording wording, char text[SENTENCE_SIZE])
{
	Order order = event->order;
	bool places = wording == WORDS_WITH_PLACES;
	bool saw_from = witness == NO_SEAT || event->saw_from >> witness & 1;
	bool saw_to = witness == NO_SEAT || event->saw_to >> witness & 1;
	char from[NAME_SIZE] = {team_letter(event->team)};
	char to[NAME_SIZE] = "into the fog";
	if (saw_from)
		name_cell(map, event->from, places ? order.cell : NO_HEX, seat, from);
	if (saw_to && wording == WORDS_SHORT && event->to.team == NEUTRAL)
		snprintf(to, sizeof to, "a %d", event->to.value);
	else if (saw_to)
		name_cell(map, event->to, places ? order.cell + map->step[order.link] : NO_HEX,
			  seat, to);

	int chance = battle_forecast(event->from, event->to).chance;
	const char *verb = !saw_to                               ? "struck"
			   : event->taken                        ? "took"
			   : wording == WORDS_SHORT || !saw_from ? "hit"
			   : chance                              ? "failed to take"
								 : "wore down";
	bool gamble = wording != WORDS_SHORT && saw_from && saw_to && chance % CERTAIN;
	snprintf(text, SENTENCE_SIZE, gamble ? "%s %s %s, on a chance of %d%%" : "%s %s %s", from,
		 verb, to, chance);
	size_t size = strlen(text);
	if (event->caught && saw_to)
		snprintf(text + size, SENTENCE_SIZE - size, ", and caught %d more", event->caught);
}

bool words_for_event(const HexMapState *state, const Event *event, int seat, int witness,
		     Wording wording, char text[SENTENCE_SIZE])
{
	static const char *const declared[] = {"resigned", "proposed a draw",
					       "accepted the resignation"};
	const HexMap *map = &state->battle.map;
	Order order = event->order;
	char name[NAME_SIZE] = {team_letter(event->team)};
	*text = '\0';
	if (!event_is_seen(event, witness))
		return false;
	if (order.kind == ORDER_ATTACK)
		describe_attack(map, event, seat, witness, wording, text);
	else if (order.kind == ORDER_GROW)
		snprintf(text, SENTENCE_SIZE, "%s grew to %d",
			 name_cell(map, event->from,
				   wording == WORDS_WITH_PLACES ? order.cell : NO_HEX, seat, name),
			 event->from.value + order.points);
	else if (order_is_declaration(order))
		snprintf(text, SENTENCE_SIZE, "%s %s", event->team == seat ? "You" : name,
			 declared[order.kind - ORDER_RESIGN]);
	*text = (char)toupper(*text);
	return *text;
}

static void tell_standings(const Battle *battle, int seat, FILE *out)
{
	for (int team = 1; team <= battle->map.teams; team++) {
		Holding held = battle->held[team];
		bool allied = lineup_allied(battle->lineup, team, seat);
		fprintf(out, "%c%s ", team_letter(team),
			team == seat ? " (you)"
			: allied     ? " (your ally)"
				     : "");
		if (!held.cells)
			fputs("is out.\n", out);
		else if (battle->lineup->fog && !allied && seat != NO_SEAT &&
			 battle->phase != PHASE_OVER)
			fputs("is in the fog.\n", out);
		else
			fprintf(out, "has %d cell%s, of strength %d.\n", held.cells,
				str_plural(held.cells), held.strength);
	}
}

/* One of the seat's own cells: each attack that it has, or else what it faces. */
static void tell_cell(const Battle *battle, int cell, int seat, FILE *out)
{
	const HexMap *map = &battle->map;
	Hex hex = map->hexes[cell];
	Point at = hexmap_point(map, cell);
	bool attacks = battle->phase == PHASE_ATTACK && battle_targets(battle, cell);
	unsigned fronts = battle_fronts_of(battle, cell);
	char name[NAME_SIZE];
	char odds[SENTENCE_SIZE];
	fprintf(out, "Your %d at %d,%d", hex.value, at.x, at.y);
	if (battle->phase == PHASE_GROW)
		fprintf(out, ", with room for %d,", hex.max - hex.value);
	fputs(attacks ? " can attack:" : fronts ? " faces" : " is behind the front", out);
	for (unsigned rest = fronts; rest; rest &= rest - 1) {
		HexLink link = link_first(rest);
		int target = cell + map->step[link];
		name_cell(map, map->hexes[target], target, seat, name);
		words_for_forecast(hex, map->hexes[target], odds);
		if (attacks)
			fprintf(out, "\n  %d,%d/%u, %s, %s: %s.%s", at.x, at.y, link + 1,
				words_for_link(link), name, odds,
				battle_catches(battle, target) ? " Taking it makes a pincer." : "");
		else
			fprintf(out, "%s %s", rest == fronts ? "" : " and", name);
	}
	fputs(attacks ? "\n" : ".\n", out);
}

/* With `all`, every cell of the seat's; otherwise those that are of use in this phase. */
static void tell_cells(const Battle *battle, int seat, bool all, FILE *out)
{
	int told = 0;
	for (int cell = 0; seat != NO_SEAT && cell < battle->map.count; cell++) {
		bool useful = battle->phase == PHASE_ATTACK
				      ? battle_targets(battle, cell)
				      : !battle_refuse_growth(battle, cell, 1) &&
						battle_fronts_of(battle, cell);
		if (battle->map.hexes[cell].team == seat && (all || useful)) {
			tell_cell(battle, cell, seat, out);
			told++;
		}
	}
	if (!told && seat == battle->team)
		fputs(battle->phase == PHASE_ATTACK
			      ? "No attack is left. Type end to grow.\n"
			      : "The front is full. Type end to grow the lowest cells.\n",
		      out);
}

static void tell_turn(const HexMapState *state, int seat, FILE *out)
{
	const Battle *battle = &state->battle;
	fprintf(out, "Round %d: ", battle->round);
	if (seat != battle->team)
		fprintf(out, "%c is to move.\n", team_letter(battle->team));
	else if (battle->phase == PHASE_GROW)
		fprintf(out,
			"you have %d point%s to place. Type x,y+ for one, x,y+3 for three, or "
			"end.\n",
			battle->to_grow, str_plural(battle->to_grow));
	else
		fprintf(out, "you attack, as %c. Type an attack, or end.\n", team_letter(seat));
	if (hexmap_state_may_claim(state, seat))
		fputs("The computer offers to resign. Type claim to accept.\n", out);
	else if (battle->drawing && !(battle->drawing >> seat & 1))
		fputs("A draw is on offer. Type draw to accept.\n", out);
	else if (!battle->drawing && hexmap_state_is_stalled(state))
		fputs("The game has stalled. Type draw to offer a draw.\n", out);
}

int hexmap_narrate(const void *data, int seat, int told, FILE *out)
{
	const HexMapState *state = data;
	const Battle *battle = &state->battle;
	char text[SENTENCE_SIZE];
	bool new_turn = told <= 0;
	bool over = battle->phase == PHASE_OVER ||
		    (seat != NO_SEAT && !battle_side_holds(battle, seat).cells);
	bool watching = over && battle->phase != PHASE_OVER && !battle_has_person(battle);
	int witness = watching ? NO_SEAT : seat;
	for (int i = MAX(told - 1, 0); told != TOLD_NOW && i < state->event_count; i++) {
		new_turn |= state->events[i].ends_turn;
		if (words_for_event(state, &state->events[i], seat, witness, WORDS_WITH_PLACES,
				    text))
			fprintf(out, "%s.\n", text);
	}
	if (over || (new_turn && seat == battle->team) || told == TOLD_NOW)
		tell_standings(battle, witness, out);
	if (watching) {
		fprintf(out, "Round %d: you are out.%s\n", battle->round,
			battle->lineup->fresh_dice
				? ""
				: " Type watch to follow a round, or finish to see who wins.");
	} else if (over) {
		hexmap_state_verdict(state, text);
		fprintf(out, "%c%s.\n", toupper(*text), text + 1);
	} else if (seat == battle->team || new_turn) {
		tell_turn(state, seat, out);
		if (seat == battle->team || told == TOLD_NOW)
			tell_cells(battle, seat, told == TOLD_NOW, out);
	}
	return state->event_count + 1;
}
