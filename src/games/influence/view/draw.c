/* The play screen's layout, its board, and the sentence under that. */
#include "games/influence/view/view.h"

#include <ctype.h>

#include "base/str.h"
#include "ui/board/minimap.h"
#include "ui/widgets.h"

enum { WIDE = 72, LEAST_PANEL = 21, MOST_PANEL = 40, CAPTION_ROWS = 3 };

/* The sentence under the board, and the keys that are of use. */
typedef struct {
	char text[SENTENCE_SIZE];
	const char *role, *hints;
} Caption;

static void describe_turn(const Play *play, char text[SENTENCE_SIZE])
{
	const HexMapState *state = play_state(play);
	const Battle *battle = &state->battle;
	int size = snprintf(text, SENTENCE_SIZE, "%sround %d",
			    battle->lineup->no_undo ? "no undo · " : "", battle->round);
	if (battle->lineup->rounds)
		size += sprintf(text + size, "/%d", battle->lineup->rounds);
	if (sight_of(play).over && !play_is_waiting(play))
		return;
	size += sprintf(text + size, " · %c ", team_letter(battle->team));
	if (battle->phase == PHASE_GROW && battle->team == play_seat(play))
		sprintf(text + size, "grows: %d left", battle->to_grow);
	else
		sprintf(text + size, "%s", battle->phase == PHASE_GROW ? "grows" : "attacks");
}

bool hexmap_view_may_set_up(const Play *play)
{
	return sight_of(play).over && !play_is_waiting(play) && !play_journal(play)->policy.fixed;
}

#define OUT_KEYS "  {watch} watch the rest  {plot} board/plot  {quit} leave"
#define END_KEYS                                                                                   \
	"  {plot} board/plot  {restart} play again  {undo} undo  {log-back}{log-on} log  {quit} "  \
	"leave"

static Caption caption_for_end(const Play *play)
{
	const HexMapState *state = play_state(play);
	Result result = play_result(play);
	bool won = result.status == STATUS_WON;
	bool alone = __builtin_popcount(lineup_people(state->battle.lineup)) == 1 &&
		     result.status != STATUS_DRAWN;
	const char *role = result.status == STATUS_LOST ? "ui.bad" : "ui.strong";
	Caption caption = {.role = won ? "ui.good" : role};
	const char *outcome = won ? "Victory: " : "Defeat: ";
	char verdict[SENTENCE_SIZE];
	words_for_verdict(state, verdict);
	int size = sprintf(caption.text, "%s%.100s.", alone ? outcome : "", verdict);
	*caption.text = (char)toupper(*caption.text);
	if (won && result.par)
		sprintf(caption.text + size, " Par is %d: %d star%s of %d.", result.par,
			result_stars(result), str_plural(result_stars(result)), MOST_STARS);
	bool out = state->battle.phase != PHASE_OVER && !play_is_waiting(play);
	if (!hexmap_view_may_set_up(play))
		caption.hints = out ? "{accept} go on" OUT_KEYS : "{accept} go on" END_KEYS;
	else if (won)
		caption.hints = "{accept} go on  {set-up} new game" END_KEYS;
	else
		caption.hints = out ? "{accept} new game" OUT_KEYS : "{accept} new game" END_KEYS;
	return caption;
}

static Caption caption_for_review(const Play *play, const HexMapView *view)
{
	Sight sight = sight_of(play);
	const Event *event = &sight.state->events[view->reviewed - 1];
	Caption caption = {"", "ui.accent",
			   "{log-back} earlier  {log-on} later  {back} back to the game"};
	char text[SENTENCE_SIZE];
	words_for_event(sight.state, event, sight.seat, sight_witness(sight), WORDS_FULL, text);
	snprintf(caption.text, SENTENCE_SIZE, "Round %d: %.150s.", event->round, text);
	return caption;
}

/* With nothing aimed at, there is room to speak of ending the game. */
static void mention_offers(const Play *play, Caption *caption)
{
	const HexMapState *state = play_state(play);
	unsigned drawing = state->battle.drawing;
	const char *text = NULL;
	if (hexmap_state_may_claim(state, play_seat(play)))
		text = "The computer offers to resign: {agree} accepts.";
	else if (drawing)
		text = drawing >> play_seat(play) & 1 ? "You have offered a draw."
						      : "A draw is on offer: {agree} accepts.";
	else if (hexmap_state_is_stalled(state))
		text = "The game has stalled: {draw} offers a draw.";
	if (!text || play_seat(play) == NO_SEAT)
		return;
	char *expanded = ui_expand(&play->screen, text);
	snprintf(caption->text, SENTENCE_SIZE, "%s", expanded);
	caption->role = "ui.advice";
	free(expanded);
}

/* Sums up a cell's attacks, for a screen with no panel to show each. */
static void sum_up_attacks(const Battle *battle, int cell, char text[SENTENCE_SIZE])
{
	int value = battle->map.hexes[cell].value;
	int sure = 0;
	int best = 0;
	for (unsigned rest = battle_targets(battle, cell); rest; rest &= rest - 1) {
		int chance = battle_chance(battle, cell, link_first(rest));
		sure += chance == CERTAIN;
		best = MAX(best, chance);
	}
	if (sure)
		sprintf(text, "Your %d is sure to take %s.", value,
			sure > 1 ? "a cell" : "one cell");
	else if (best)
		sprintf(text, "Your %d has a chance of %d%% at best.", value, best);
	else
		sprintf(text, "Your %d can only wear a cell down.", value);
}

/* A narrow screen has no minimap beside the board, so there the way to it comes early. */
static const char *hints_for_attack(const Play *play, bool needs_map)
{
	const Lineup *lineup = battle_of(play)->lineup;
	if (needs_map)
		return "{end} grow  {zoom-out} map  {next} next  {accept} aim/strike";
	if (lineup->no_undo || lineup->fresh_dice)
		return "{accept} aim/strike  {next} next  {end} grow  {log-back}{log-on} log  "
		       "{zoom-out}{zoom-in} zoom  {resign} resign  {draw} draw";
	return "{accept} aim/strike  {next} next  {end} grow  {undo} undo  {hint} hint  "
	       "{log-back}{log-on} log  {zoom-out}{zoom-in} zoom";
}

static Caption caption_for_turn(const Play *play, const HexMapView *view, bool wide)
{
	const Battle *battle = battle_of(play);
	int cell = aim_cell(view, battle);
	int striker = aim_attack(view, battle).cell;
	Caption caption = {.role = "ui.text"};
	if (battle->phase == PHASE_GROW) {
		snprintf(caption.text, SENTENCE_SIZE, "%d point%s to place.", battle->to_grow,
			 str_plural(battle->to_grow));
		caption.hints = "{accept} add 1  {fill} fill  {spread} spread  {next} next  {end} "
				"lowest first";
		return caption;
	}
	caption.hints = hints_for_attack(play, !wide && minimap_is_needed(&view->grid));
	if (striker != NO_HEX) {
		words_for_aim(battle->map.hexes[striker], battle->map.hexes[cell],
			      wide ? WORDS_FULL : WORDS_SHORT, caption.text);
		return caption;
	}
	if (aim_next_cell(battle, cell, 1) == NO_HEX) {
		snprintf(caption.text, SENTENCE_SIZE, "No attack is left.");
		caption.hints =
			"{accept} grow  {spread} spread and end the turn  {log-back}{log-on} log";
	} else if (!wide && aim_can_attack(battle, cell)) {
		sum_up_attacks(battle, cell, caption.text);
	}
	mention_offers(play, &caption);
	return caption;
}

static Caption caption_for(const Play *play, const HexMapView *view, bool wide)
{
	if (view->overview)
		return (Caption){"The whole map. Move to look elsewhere.", "ui.text",
				 "{zoom-in} back to the board  {quit} leave"};
	if (view->reviewed)
		return caption_for_review(play, view);
	if (sight_of(play).over && !play_journal(play)->done)
		return (Caption){"Nothing to play: no teams can meet.", "ui.warn", "{back} back"};
	if (play_is_waiting(play)) {
		const Battle *battle = battle_of(play);
		Caption caption = {"", "ui.text",
				   "{accept} skip  {speed} speed  {plot} plot  {quit} leave"};
		if (battle->lineup->agents[battle->team] == AGENT_PERSON) {
			caption.hints = "{log-back}{log-on} log  {plot} plot  {draw} draw  "
					"{resign} resign  {quit} leave";
			mention_offers(play, &caption);
		}
		return caption;
	}
	if (sight_of(play).over)
		return caption_for_end(play);
	if (view->curtained || view->plotting)
		return (Caption){"", "ui.text", "{accept} show the board  {quit} leave"};
	return caption_for_turn(play, view, wide);
}

/* A ring spreads over a cell as it is taken. If that ends the game, it crosses the whole board. */
static void draw_flash(const Play *play, const HexMapView *view, const HexMapBoard *board,
		       Canvas pane)
{
	const HexMapState *state = play_state(play);
	const Grid *grid = &view->grid;
	Event event = hexmap_state_last(state);
	double progress = ui_progress(&play->app->ui, &view->flash);
	if (progress == 1 || !grid->painted || !event.taken)
		return;
	Point extent = grid_extent(grid, grid->zoom);
	Point middle = grid_middle_pixel(grid, hexmap_point(board->map, event.target));
	Color color = theme_role(pane.theme, hexmap_board_role(event.team))->ink;
	bool last = state->battle.phase == PHASE_OVER;
	int reach = last ? extent.x + extent.y : hex_shape.zooms[grid->zoom].stagger;
	if (sight_shows(board->sight, event.target))
		pixels_ring(pane,
			    (Ring){color_shade(color, 2 * SHADE_STEP), middle, reach, progress, 0});
}

/* The attack to point out: the one that is being watched or reviewed, or else the one aimed. */
static Order shown_attack(const Play *play, const HexMapView *view, Sight sight)
{
	const HexMapState *state = play_state(play);
	Order none = order_attack(NO_HEX, LINKS);
	if (!view->reviewed && !play_is_waiting(play))
		return aim_attack(view, &state->battle);
	Order order =
		(view->reviewed ? state->events[view->reviewed - 1] : hexmap_state_last(state))
			.order;
	bool watched = (view->reviewed || view->following) && order.kind == ORDER_ATTACK;
	return watched && sight_shows(sight, order.cell) ? order : none;
}

static void draw_board(const Play *play, HexMapView *view, const HexMapBoard *board, Canvas pane)
{
	const HexMap *map = board->map;
	Grid *grid = &view->grid;
	/* The board is drawn under the overview too, since that scrolls it to the cursor. */
	hexmap_board_draw(board, grid, pane);
	if (view->overview) {
		canvas_clear(pane, "ui.text");
		hexmap_board_overview(board, grid, pane);
		return;
	}
	draw_flash(play, view, board, pane);
	Order attack = shown_attack(play, view, board->sight);
	if (attack.cell == NO_HEX) {
		hex_mark(grid, pane, grid->cursor, "influence.cursor");
		return;
	}
	/* An aimed attack also marks each cell that its pincers would catch. */
	bool aimed = !view->reviewed && !play_is_waiting(play);
	unsigned caught = aimed ? battle_pincers(battle_of(play), order_target(map, attack)) : 0;
	for (; caught; caught &= caught - 1)
		hex_mark(grid, pane, hexmap_beside(grid->cursor, link_first(caught)),
			 "influence.source");
	Point from = hexmap_point(map, attack.cell);
	hex_mark(grid, pane, from, "influence.source");
	hex_mark(grid, pane, grid->cursor, "influence.cursor");
	hex_point(grid, pane, from, (int)attack.link, "influence.arrow");
}

static void draw_curtain(const Play *play, Canvas canvas)
{
	char text[SENTENCE_SIZE];
	snprintf(text, sizeof text, "Pass the keyboard to team %c.", team_letter(play_seat(play)));
	text_center(canvas, canvas.height / 2, hexmap_board_role(play_seat(play)), text);
}

/* The columns of the panel, or 0 for a row of scores instead. It gives way to a painted board. */
static int panel_width(const HexMapView *view, Canvas body)
{
	const Grid *grid = &view->grid;
	int wanted = clamp(body.width / 5, LEAST_PANEL, MOST_PANEL);
	if (body.width < WIDE || !grid->painted || grid->zoomed)
		return body.width < WIDE ? 0 : wanted;
	Point room = {body.width, body.height - 2};
	int zoom = grid_nearest_that_fits(grid, room);
	Point extent = grid_extent(grid, zoom);
	int spare = body.width - extent.x - 2;
	if (spare >= LEAST_PANEL)
		return MIN(wanted, spare);
	return extent.x <= room.x && extent.y <= room.y ? 0 : wanted;
}

/* The caption moves into the panel when its row is all that keeps the board from fitting. */
static void draw_body(const Play *play, HexMapView *view, const HexMapBoard *board,
		      const Caption *caption, Canvas body)
{
	view->grid.painted = body.theme->painted;
	int panel = panel_width(view, body);
	bool wide = panel > 0;
	bool aside = wide && grid_extent(&view->grid, HEX_FAR).y == body.height;
	Canvas pane = canvas_pane(body, wide && view->grid.painted, !wide,
				  body.width - panel - 2 * wide, body.height - !aside - !wide);
	if (view->plotting)
		scoreboard_plot(sight_of(play), canvas_inset(pane, 1, 0));
	else
		draw_board(play, view, board, pane);

	int left = body.width - panel;
	int rows = body.height - (aside ? CAPTION_ROWS : 1);
	if (wide)
		hexmap_panel_draw(play, view, board, canvas_pane(body, left, 0, panel, rows));
	else
		scoreboard_line(board->sight, canvas_pane(body, 0, 0, body.width, 1));
	if (aside)
		text_wrap(canvas_pane(body, left, rows, panel, CAPTION_ROWS), caption->role,
			  caption->text);
	else
		text_fit(body, 1, rows, caption->role, caption->text);
}

void hexmap_view_draw(Play *play, void *data, Canvas canvas)
{
	HexMapView *view = data;
	char status[SENTENCE_SIZE];
	describe_turn(play, status);
	Canvas body = widget_header(canvas, play_title(play), status);
	Caption caption = caption_for(play, view, body.width >= WIDE);
	play->screen.hints = caption.hints;
	if (view->curtained) {
		draw_curtain(play, body);
		return;
	}

	Sight sight = sight_of(play);
	HexMapState shown = *sight.state;
	bool *changed = view->reviewed ? NULL : watch_changes(sight);
	if (view->reviewed) {
		shown.battle = view->past;
		sight = (Sight){&shown, sight_witness(sight), false, sight.play};
	}
	draw_body(play, view, &(HexMapBoard){&shown.battle.map, sight, .changed = changed},
		  &caption, body);
	free(changed);
}
