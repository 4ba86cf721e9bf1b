/* A game put into words, for --plain and for the screen. */
#include "games/influence/rules/state.h"

#include <ctype.h>
#include <string.h>

#include "base/str.h"

/* A few words, which a function can return. */
typedef struct {
	char text[48];
} Phrase;

static const char *const ways[] = {"up-right",  "right", "down-right",
				   "down-left", "left",  "up-left"};

/* What an attack would do: "takes it, with 4", "75% to take it". */
static Phrase odds_of(Hex from, Hex to)
{
	Phrase odds;
	Forecast forecast = battle_forecast(from, to);
	if (forecast.chance % CERTAIN)
		sprintf(odds.text, "%d%% to take it", forecast.chance);
	else
		sprintf(odds.text,
			forecast.chance ? "takes it, with %d" : "only wears it down to %d",
			forecast.target);
	return odds;
}

/* "your 5", "B's 5" or "a neutral 5"; and then " at 3,4", unless `map` is NULL. */
static Phrase name_of(Hex hex, int seat, const HexMap *map, int cell)
{
	Phrase name;
	const char letter[] = {team_letter(hex.team), '\'', 's', '\0'};
	const char *owner = !hex.team ? "a neutral" : hex.team == seat ? "your" : letter;
	Point at = map ? hexmap_point(map, cell) : (Point){0};
	sprintf(name.text, map ? "%s %d at %d,%d" : "%s %d", owner, hex.value, at.x, at.y);
	return name;
}

void words_for_aim(Hex from, Hex to, Wording wording, char text[SENTENCE_SIZE])
{
	if (wording == WORDS_SHORT)
		sprintf(text, "%d on %d: %s.", from.value, to.value, odds_of(from, to).text);
	else
		sprintf(text, "Your %d attacks %s: %s.", from.value,
			name_of(to, from.team, NULL, 0).text, odds_of(from, to).text);
}

void words_for_advice(const Battle *battle, Order order, const char *lead, char text[SENTENCE_SIZE])
{
	const Hex *hexes = battle->map.hexes;
	if (order.kind == ORDER_ATTACK)
		sprintf(text, "%sAttack this %d, %s from your %d.", lead,
			hexes[order_target(&battle->map, order)].value, ways[order.link],
			hexes[order.cell].value);
	else if (order.kind == ORDER_GROW)
		sprintf(text, "%sGive %d point%s to this %d.", lead, order.points,
			str_plural(order.points), hexes[order.cell].value);
	else if (battle->phase == PHASE_GROW)
		sprintf(text, "%sThe front is full: end the turn.", lead);
	else
		sprintf(text, "%sNo attack is worth its cost: end them, and grow.", lead);
}

/* A skirmish's tie is explained, since it is as bad as a defeat. The player there is team 1. */
void words_for_verdict(const HexMapState *state, char text[SENTENCE_SIZE])
{
	const Battle *battle = &state->battle;
	Order last = hexmap_state_last(state).order;
	bool skirmish = battle->lineup->skirmish;
	Holding own = battle_side_holds(battle, 1);
	Holding rival = battle_best_rival(battle, 1);
	char winners[2 * MOST_TEAMS + 1] = "";
	int size = 0;
	for (int team = 1; battle->winner && team <= battle->map.teams; team++)
		if (lineup_allied(battle->lineup, team, battle->winner))
			size += sprintf(winners + size, "%s%c", size ? "+" : "", team_letter(team));
	if (battle->phase != PHASE_OVER)
		sprintf(text, "%s in round %d",
			last.kind == ORDER_RESIGN ? "resigned" : "wiped out", battle->round);
	else if (skirmish && !battle->winner)
		sprintf(text, "a tie is a loss here: only a win opens the door");
	else if (skirmish && own.cells == rival.cells && !order_is_declaration(last))
		sprintf(text, "a tie in cells, so strength decides: your %d to %d", own.strength,
			rival.strength);
	else if (!battle->winner)
		sprintf(text, "a draw in round %d", battle->round);
	else
		sprintf(text, "%s win%s in round %d", winners, size > 1 ? "" : "s", battle->round);
}

/* `map` is NULL unless places are to be named. */
static void describe_attack(const HexMap *map, const Event *event, int seat, int witness,
			    bool brief, char text[SENTENCE_SIZE])
{
	bool saw_from = witness == NO_SEAT || event->saw_from >> witness & 1;
	bool saw_to = witness == NO_SEAT || event->saw_to >> witness & 1;
	Phrase from = {{team_letter(event->team)}};
	Phrase to = {"into the fog"};
	if (saw_from)
		from = name_of(event->from, seat, map, event->order.cell);
	if (saw_to && brief && event->to.team == NEUTRAL)
		sprintf(to.text, "a %d", event->to.value);
	else if (saw_to)
		to = name_of(event->to, seat, map, event->target);

	int chance = battle_forecast(event->from, event->to).chance;
	const char *verb = !saw_to              ? "struck"
			   : event->taken       ? "took"
			   : brief || !saw_from ? "hit"
			   : chance             ? "failed to take"
						: "wore down";
	text += sprintf(text, "%s %s %s", from.text, verb, to.text);
	if (!brief && saw_from && saw_to && chance % CERTAIN)
		text += sprintf(text, ", on a chance of %d%%", chance);
	if (event->caught && saw_to)
		sprintf(text, ", and caught %d more", event->caught);
}

bool words_for_event(const HexMapState *state, const Event *event, int seat, int witness,
		     Wording wording, char text[SENTENCE_SIZE])
{
	static const char *const declared[] = {"resigned", "proposed a draw",
					       "accepted the resignation"};
	const HexMap *map = wording == WORDS_WITH_PLACES ? &state->battle.map : NULL;
	Order order = event->order;
	const char letter[] = {team_letter(event->team), '\0'};
	*text = '\0';
	if (!event_is_seen(event, witness))
		return false;
	if (order.kind == ORDER_ATTACK)
		describe_attack(map, event, seat, witness, wording == WORDS_SHORT, text);
	else if (order.kind == ORDER_GROW)
		sprintf(text, "%s grew to %d", name_of(event->from, seat, map, order.cell).text,
			event->from.value + order.points);
	else if (order.kind == ORDER_CLAIM && wording == WORDS_SHORT)
		sprintf(text, "Resignation accepted");
	else if (order_is_declaration(order))
		sprintf(text, "%s %s", event->team == seat ? "You" : letter,
			declared[order.kind - ORDER_RESIGN]);
	*text = (char)toupper(*text);
	return *text;
}

static void offer_move(const Battle *battle, Order order, MoveFn *take, void *context)
{
	if (order_refuse(battle, order))
		return;
	Hex from = battle->map.hexes[order.cell];
	Hex to = battle->map.hexes[order_target(&battle->map, order)];
	char move[MOVE_SIZE];
	char meaning[SENTENCE_SIZE];
	order_spell(&battle->map, order, move);
	if (order.kind == ORDER_GROW)
		sprintf(meaning, "%s: your %d%s grows.", move, from.value,
			battle->fronts_of[order.cell] ? " at the front" : "");
	else
		sprintf(meaning, "%s: your %d attacks %s, %s; %d%% to take.", move, from.value,
			name_of(to, from.team, NULL, 0).text, ways[order.link],
			battle_forecast(from, to).chance);
	take(context, move, meaning);
}

void hexmap_list_moves(const void *data, MoveFn *take, void *context)
{
	const Battle *battle = &((const HexMapState *)data)->battle;
	if (battle->phase == PHASE_OVER)
		return;
	take(context, "end",
	     "x,y/link attacks, x,y+ grows, and end ends the phase. At any time, resign gives up "
	     "and draw offers a draw.");
	for (int cell = 0; cell < battle->map.count; cell++) {
		offer_move(battle, (Order){ORDER_GROW, cell, .points = 1}, take, context);
		for (HexLink link = 0; link < LINKS; link++)
			offer_move(battle, order_attack(cell, link), take, context);
	}
}

static void tell_standings(const Battle *battle, int seat, FILE *out)
{
	for (int team = 1; team <= battle->map.teams; team++) {
		Holding held = battle->held[team];
		bool allied = lineup_allied(battle->lineup, team, seat);
		const char *who = team == seat ? " (you)" : allied ? " (your ally)" : "";
		fprintf(out, "%c%s ", team_letter(team), who);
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

/* Tells each attack that one of the seat's cells has, or else what it faces. */
static void tell_cell(const Battle *battle, int cell, int seat, FILE *out)
{
	const HexMap *map = &battle->map;
	Hex hex = map->hexes[cell];
	Point at = hexmap_point(map, cell);
	bool attacks = battle->phase == PHASE_ATTACK && battle_targets(battle, cell);
	unsigned fronts = battle_fronts_of(battle, cell);
	fprintf(out, "Your %d at %d,%d", hex.value, at.x, at.y);
	if (battle->phase == PHASE_GROW)
		fprintf(out, ", with room for %d,", hex.max - hex.value);
	fputs(attacks ? " can attack:" : fronts ? " faces" : " is behind the front", out);
	for (unsigned rest = fronts; rest; rest &= rest - 1) {
		HexLink link = link_first(rest);
		int target = cell + map->step[link];
		Phrase name = name_of(map->hexes[target], seat, map, target);
		if (attacks)
			fprintf(out, "\n  %d,%d/%u, %s, %s: %s.%s", at.x, at.y, link + 1,
				ways[link], name.text, odds_of(hex, map->hexes[target]).text,
				battle_catches(battle, target) ? " Taking it makes a pincer." : "");
		else
			fprintf(out, "%s %s", rest == fronts ? "" : " and", name.text);
	}
	fputs(attacks ? "\n" : ".\n", out);
}

/* With `all`, every cell of the seat's; otherwise those that are of use in this phase. */
static void tell_cells(const Battle *battle, int seat, bool all, FILE *out)
{
	int told = 0;
	for (int cell = 0; seat != NO_SEAT && cell < battle->map.count; cell++) {
		bool useful = battle_targets(battle, cell);
		if (battle->phase != PHASE_ATTACK)
			useful = battle->fronts_of[cell] && !battle_refuse_growth(battle, cell, 1);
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
	bool watching = over && battle->phase != PHASE_OVER && !battle_people(battle);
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
		const char *advice = " Type watch to follow a round, or finish to see who wins.";
		fprintf(out, "Round %d: you are out.%s\n", battle->round,
			battle->lineup->fresh_dice ? "" : advice);
	} else if (over) {
		words_for_verdict(state, text);
		fprintf(out, "%c%s.\n", toupper(*text), text + 1);
	} else if (seat == battle->team || new_turn) {
		tell_turn(state, seat, out);
		if (seat == battle->team || told == TOLD_NOW)
			tell_cells(battle, seat, told == TOLD_NOW, out);
	}
	return state->event_count + 1;
}
