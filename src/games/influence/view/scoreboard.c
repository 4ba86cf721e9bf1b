/* How the teams stand: bars beside the board, and a plot of the whole game. */
#include "games/influence/view/view.h"

#include "games/influence/influence.h"
#include "ui/widgets.h"

enum { INDENT = 3, ROOMY_ROWS = 3, LEAST_PLOT_WIDTH = 5, LEAST_PLOT_ROWS = 6 };

/* In the fog, the other sides' figures are not to be had. */
static bool is_known(Sight sight, int team)
{
	const Battle *battle = &sight.state->battle;
	return sight_is_clear(sight) || lineup_allied(battle->lineup, team, sight.seat);
}

static int draw_name(Sight sight, int team, Canvas row)
{
	const Battle *battle = &sight.state->battle;
	if (team == battle->team && !sight.over)
		canvas_glyph(row, 0, 0, "ui.pointer", 0);
	return canvas_printf(row, 1, 0,
			     battle->held[team].cells ? hexmap_board_role(team) : "ui.faint", "%c ",
			     team_letter(team));
}

static void draw_player(Sight sight, int team, Canvas row)
{
	const Lineup *lineup = sight.state->battle.lineup;
	unsigned people = lineup_people(lineup);
	bool you = people == 1U << team || (people >> team & 1 && team == sight.seat);
	const char *name = sight.play ? play_name_of(sight.play, team) : "";
	if (!*name && lineup->skirmish && !you)
		name = lineup_side_of(lineup, team) & people ? "ally" : "rival";
	if (!*name)
		name = you ? "you" : lineup_agent_name(lineup->agents[team]);
	int x = text_fit(row, draw_name(sight, team, row), 0,
			 sight.state->battle.held[team].cells ? "ui.text" : "ui.faint", name);
	for (int ally = 1; ally <= lineup->teams; ally++)
		if (ally != team && lineup_allied(lineup, team, ally))
			x = canvas_printf(row, x, 0, hexmap_board_role(ally), " +%c",
					  team_letter(ally));
}

static void draw_bar(Sight sight, int team, Canvas row, int frame, int value, int full)
{
	bool known = is_known(sight, team) || !sight.state->battle.held[team].cells;
	char figure[16] = "?";
	if (known)
		snprintf(figure, sizeof figure, "%d", value);
	int room = snprintf(NULL, 0, " %d", MAX(full, 10));
	Canvas bar = canvas_pane(row, 0, 0, row.width - room, 1);
	for (int x = 0; known && x * full < value * bar.width; x++)
		canvas_text(bar, x, 0, hexmap_board_role(team),
			    theme_glyph(row.theme, "influence.bar", frame));
	text_right(row, 0, "ui.text", figure);
}

int scoreboard_bars(Sight sight, Canvas canvas)
{
	const Battle *battle = &sight.state->battle;
	int teams = battle->map.teams;
	Holding most = {1, 1, 0};
	for (int team = 1; team <= teams; team++) {
		if (is_known(sight, team)) {
			most.cells = MAX(most.cells, battle->held[team].cells);
			most.strength = MAX(most.strength, battle->held[team].strength);
		}
	}
	int rows = clamp((canvas.height - 1) / teams, 1, ROOMY_ROWS);
	/* The two bars stand one above the other if there is room, and else side by side. */
	bool stacked = rows == ROOMY_ROWS;
	int width = stacked ? canvas.width - INDENT : (canvas.width - INDENT - 1) / 2;
	Point second = stacked ? (Point){INDENT, 2} : (Point){INDENT + width + 1, rows - 1};
	canvas_text(canvas, INDENT, 0, "ui.faint", stacked ? "cells, strength" : "cells");
	if (!stacked)
		canvas_text(canvas, second.x, 0, "ui.faint", "strength");
	for (int team = 1; team <= teams; team++) {
		Canvas row = canvas_pane(canvas, 0, 1 + (team - 1) * rows, canvas.width, rows);
		Holding held = battle->held[team];
		if (rows > 1)
			draw_player(sight, team, row);
		else
			draw_name(sight, team, row);
		draw_bar(sight, team, canvas_pane(row, INDENT, rows > 1, width, 1), 0, held.cells,
			 most.cells);
		draw_bar(sight, team, canvas_pane(row, second.x, second.y, width, 1), 1,
			 held.strength, most.strength);
	}
	return 1 + teams * rows;
}

void scoreboard_line(Sight sight, Canvas row)
{
	const Battle *battle = &sight.state->battle;
	for (int team = 1, x = 0; team <= battle->map.teams; team++) {
		Holding held = battle->held[team];
		if (!held.cells)
			continue;
		x += draw_name(sight, team, canvas_pane(row, x, 0, row.width - x, 1));
		if (!is_known(sight, team))
			x = canvas_text(row, x, 0, "ui.text", "? ");
		else if (battle->map.teams <= row.width / 10)
			x = canvas_printf(row, x, 0, "ui.text", "%d/%d ", held.cells,
					  held.strength);
		else
			x = canvas_printf(row, x - 1, 0, "ui.text", "%d", held.cells);
		if (x > row.width)
			text_right(row, 0, "ui.faint", theme_glyph(row.theme, "ui.ellipsis", 0));
	}
}

/* One of the two things plotted. The present counts as a last sample. */
typedef struct {
	Sight sight;
	bool strength;
	int length, peak;
} Series;

static int value_at(const Series *series, int team, int index)
{
	Sight sight = series->sight;
	Holding held = sight.state->battle.held[team];
	if (index < series->length - 1)
		held = sight.state->samples[index * sight.state->battle.map.teams + team - 1];
	return series->strength ? held.strength : held.cells;
}

/* How far down a plot of that size a team's line is, at x. */
static int depth_at(const Series *series, int team, int x, Point size)
{
	int64_t span = MAX(size.x - 1, 1);
	int64_t along = (int64_t)x * (series->length - 1);
	int index = (int)(along / span);
	int64_t value = value_at(series, team, index) * (span - along % span) +
			value_at(series, team, index + 1) * (along % span);
	return size.y - 1 -
	       (int)((value * (size.y - 1) + span * series->peak / 2) / (span * series->peak));
}

/*
 * Draws a team's line in Braille dots, or in its letter where there are no dots or no colours.
 * Returns the row where the line ends.
 */
static int plot_team(const Series *series, int team, Canvas canvas, uint8_t *dots)
{
	bool fine = !canvas.theme->ascii && canvas.theme->depth != DEPTH_NONE;
	Point grain = fine ? (Point){BRAILLE_ACROSS, BRAILLE_DOWN} : (Point){1, 1};
	Point size = {(canvas.width - 2) * grain.x, canvas.height * grain.y};
	Style style = theme_style(canvas.theme, hexmap_board_role(team));
	int last = depth_at(series, team, 0, size);
	for (int x = 0; x < size.x; x++) {
		int y = depth_at(series, team, x, size);
		do {
			last += (y > last) - (y < last);
			uint8_t *here = &dots[last / grain.y * canvas.width + x / grain.x];
			*here |= braille_dot(x % grain.x, last % grain.y);
			canvas_put(canvas, x / grain.x, last / grain.y, style,
				   (uint32_t)(fine ? BRAILLE_BLANK + *here
						   : team_letter(team) - 'A' + 'a'));
		} while (last != y);
	}
	return last / grain.y;
}

/* A team that is out is named at the highest point of its line. */
static void label_peak(const Series *series, int team, Canvas canvas)
{
	Point size = {canvas.width - 2, canvas.height};
	Point best = {0, size.y};
	for (int x = 0; x < size.x; x++)
		if (depth_at(series, team, x, size) < best.y)
			best = (Point){x, depth_at(series, team, x, size)};
	canvas_printf(canvas, best.x, best.y, hexmap_board_role(team), "%c", team_letter(team));
}

/* The others are named at the ends of their lines, moved apart but never out of their order. */
static void label_ends(const Series *series, const int *rows, unsigned teams, Canvas canvas)
{
	for (int least = 0; teams; least++) {
		int top = __builtin_ctz(teams);
		for (int team = top; team <= MOST_TEAMS; team++)
			if (teams >> team & 1 && value_at(series, team, series->length) >
							 value_at(series, top, series->length))
				top = team;
		least = MAX(MIN(rows[top], canvas.height - __builtin_popcount(teams)), least);
		canvas_printf(canvas, canvas.width - 1, least, hexmap_board_role(top), "%c",
			      team_letter(top));
		teams &= ~(1U << top);
	}
}

static void plot(Sight sight, bool strength, Canvas canvas)
{
	int teams = sight.state->battle.map.teams;
	Series series = {sight, strength, sight.state->sample_count / teams + 1, 1};
	for (int team = 1; team <= teams; team++)
		for (int i = 0; i < series.length && is_known(sight, team); i++)
			series.peak = MAX(series.peak, value_at(&series, team, i));
	char title[64];
	snprintf(title, sizeof title, "%s, up to %d", strength ? "Strength" : "Cells", series.peak);
	Canvas inside = widget_box(canvas, "ui.line", title);
	if (inside.width < LEAST_PLOT_WIDTH || inside.height < 1)
		return;
	uint8_t *dots = NEW_ARRAY(uint8_t, inside.width * inside.height);
	int rows[MOST_TEAMS + 1] = {0};
	unsigned known = 0;
	for (int team = teams; team >= 1; team--) {
		known |= (unsigned)is_known(sight, team) << team;
		if (is_known(sight, team))
			rows[team] = plot_team(&series, team, inside, dots);
	}
	unsigned living = battle_living(&sight.state->battle);
	for (unsigned out = known & ~living; out; out &= out - 1)
		label_peak(&series, __builtin_ctz(out), inside);
	label_ends(&series, rows, known & living, inside);
	free(dots);
	snprintf(title, sizeof title, " round %d ", sight.state->battle.round);
	text_right(canvas_inset(canvas, 2, 0), canvas.height - 1, "ui.faint", title);
}

void scoreboard_plot(Sight sight, Canvas canvas)
{
	int rows = canvas.height < 2 * LEAST_PLOT_ROWS ? canvas.height : (canvas.height + 1) / 2;
	plot(sight, false, canvas_pane(canvas, 0, 0, canvas.width, rows));
	if (rows < canvas.height)
		plot(sight, true, canvas_pane(canvas, 0, rows, canvas.width, canvas.height - rows));
}

/* The plot in words: a line for each of a few rounds, evenly spaced, and then the present. */
static void print_plot(void *session, const char *rest, Diags *diags)
{
	enum { MOST_LINES = 10 };
	const Match *match = session_match(session);
	Sight sight = {match->state, match->seat,
		       .over = match_result(match).status != STATUS_PLAYING};
	int teams = sight.state->battle.map.teams;
	int rounds = sight.state->sample_count / teams;
	Series cells = {sight, .length = rounds + 1};
	Series strength = {sight, true, .length = rounds + 1};
	int step = (rounds + MOST_LINES - 1) / MOST_LINES;
	(void)rest, (void)diags;
	for (int i = 0; i < rounds + step; i += step) {
		printf(i < rounds ? "Before round %d:" : "Now:", i + 1);
		for (int team = 1; team <= teams; team++)
			if (is_known(sight, team))
				printf(" %c has %d cell%s, strength %d.", team_letter(team),
				       value_at(&cells, team, i),
				       str_plural(value_at(&cells, team, i)),
				       value_at(&strength, team, i));
		putchar('\n');
	}
}

const PlainCommand hexmap_plain_commands[] = {
	{"plot", NULL, "how the teams stood", print_plot},
	{0},
};
