#include "games/influence/view/draw.h"

#include <ctype.h>

#include "base/str.h"
#include "games/influence/rules/words.h"
#include "games/influence/view/watch.h"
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
	if (hexmap_view_sight(play).over && !play_is_waiting(play))
		return;
	size += sprintf(text + size, " · %c ", team_letter(battle->team));
	if (battle->phase == PHASE_GROW && battle->team == play_seat(play))
		sprintf(text + size, "grows: %d left", battle->to_grow);
	else
		sprintf(text + size, "%s", battle->phase == PHASE_GROW ? "grows" : "attacks");
}

static Caption caption_for_end(const Play *play)
{
	const HexMapState *state = play_state(play);
	Result result = play_result(play);
	bool won = result.status == STATUS_WON;
	bool alone = lineup_persons(state->battle.lineup) == 1 && result.status != STATUS_DRAWN;
	Caption caption = {.role = won                            ? "ui.good"
				   : result.status == STATUS_LOST ? "ui.bad"
								  : "ui.strong"};
	char verdict[SENTENCE_SIZE];
	hexmap_state_verdict(state, verdict);
	int size = snprintf(caption.text, SENTENCE_SIZE, "%s%.100s.",
			    !alone ? ""
			    : won  ? "Victory: "
				   : "Defeat: ",
			    verdict);
	*caption.text = (char)toupper(*caption.text);
	if (won && result.par)
		sprintf(caption.text + size, " Par is %d: %d star%s of %d.", result.par,
			result_stars(result), str_plural(result_stars(result)), MOST_STARS);
	if (state->battle.phase != PHASE_OVER && !play_is_waiting(play))
		caption.hints =
			"{accept} go on  {watch} watch the rest  {plot} board/plot  {quit} leave";
	else if (play_journal(play)->policy.limited)
		caption.hints =
			"{accept} go on  {plot} board/plot  {log-back}{log-on} log  {quit} leave";
	else
		caption.hints = "{accept} go on  {plot} board/plot  {restart} play again  {undo} "
				"undo  {log-back}{log-on} log  {quit} leave";
	return caption;
}

static Caption caption_for_review(const Play *play, const HexMapView *view)
{
	Sight sight = hexmap_view_sight(play);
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

/* Where there is no panel to show them: how many attacks of each kind a cell has. */
static void count_attacks(const Battle *battle, int cell, char text[SENTENCE_SIZE])
{
	const Hex *from = &battle->map.hexes[cell];
	int sure = 0;
	int best = 0;
	for (unsigned rest = battle_targets(battle, cell); rest; rest &= rest - 1) {
		int chance =
			battle_forecast(*from, from[battle->map.step[link_first(rest)]]).chance;
		sure += chance == CERTAIN;
		best = MAX(best, chance);
	}
	if (sure)
		snprintf(text, SENTENCE_SIZE, "Your %d is sure to take %s.", from->value,
			 sure > 1 ? "a cell" : "one cell");
	else
		snprintf(text, SENTENCE_SIZE,
			 best ? "Your %d has a chance of %d%% at best."
			      : "Your %d can only wear a cell down.",
			 from->value, best);
}

/* A narrow screen has no minimap beside the board, so there the way to it comes early. */
static const char *hints_for_attack(const Play *play, bool needs_map)
{
	const Lineup *lineup = hexmap_view_battle(play)->lineup;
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
	const Battle *battle = hexmap_view_battle(play);
	int cell = hexmap_view_cursor_cell(view, battle);
	int striker = hexmap_view_striker(view, battle);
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
	if (hexmap_view_next_cell(battle, cell, 1) == NO_HEX) {
		snprintf(caption.text, SENTENCE_SIZE, "No attack is left.");
		caption.hints =
			"{accept} grow  {spread} spread and end the turn  {log-back}{log-on} log";
	} else if (!wide && hexmap_view_can_attack(battle, cell)) {
		count_attacks(battle, cell, caption.text);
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
	if (hexmap_view_sight(play).over && !play_journal(play)->done)
		return (Caption){"Nothing to play: no teams can meet.", "ui.warn", "{back} back"};
	if (play_is_waiting(play)) {
		const Battle *battle = hexmap_view_battle(play);
		Caption caption = {"", "ui.text",
				   "{accept} skip  {speed} speed  {plot} plot  {quit} leave"};
		if (battle->lineup->agents[battle->team] == AGENT_PERSON) {
			caption.hints = "{log-back}{log-on} log  {plot} plot  {draw} draw  "
					"{resign} resign  {quit} leave";
			mention_offers(play, &caption);
		}
		return caption;
	}
	if (hexmap_view_sight(play).over)
		return caption_for_end(play);
	if (view->curtained || view->plotting)
		return (Caption){"", "ui.text", "{accept} show the board  {quit} leave"};
	return caption_for_turn(play, view, wide);
}

/* The cursor's ring goes over the striker's, and the arrow over both. */
static void draw_marks(const HexMapView *view, const HexMap *map, const Order *attack, Canvas pane)
{
	Point from = attack ? hexmap_point(map, attack->cell) : (Point){0};
	if (attack)
		hex_mark(&view->grid, pane, from, "influence.source");
	hex_mark(&view->grid, pane, view->grid.cursor, "influence.cursor");
	if (attack)
		hex_point(&view->grid, pane, from, (int)attack->link, "influence.arrow");
}

/* A ring spreads over a cell as it is taken; and from the last of them, over the whole board. */
static void draw_flash(const Play *play, const HexMapView *view, const HexMapBoard *board,
		       Canvas pane)
{
	const HexMapState *state = play_state(play);
	const Grid *grid = &view->grid;
	Event event = hexmap_state_last(state);
	double progress = ui_progress(&play->app->ui, &view->flash);
	if (progress == 1 || !grid->painted || !event.taken)
		return;
	int cell = event.order.cell + board->map->step[event.order.link];
	Point extent = grid_extent(grid, grid->zoom);
	Color color = theme_role(pane.theme, hexmap_board_role(event.team))->ink;
	if (sight_shows(board->sight, cell))
		pixels_ring(pane, (Ring){color_shade(color, 2 * SHADE_STEP),
					 grid_middle_pixel(grid, hexmap_point(board->map, cell)),
					 state->battle.phase == PHASE_OVER
						 ? extent.x + extent.y
						 : hex_shape.zooms[grid->zoom].stagger,
					 progress, 0});
}

static void draw_board(const Play *play, HexMapView *view, const HexMapBoard *board, Canvas pane)
{
	const HexMapState *state = play_state(play);
	const HexMap *map = board->map;
	/* Under the overview too, since that is what scrolls it to the cursor. */
	hexmap_board_draw(board, &view->grid, pane);
	if (view->overview) {
		canvas_clear(pane, "ui.text");
		hexmap_board_overview(board, &view->grid, pane);
		return;
	}

	draw_flash(play, view, board, pane);
	Event event = view->reviewed ? state->events[view->reviewed - 1] : hexmap_state_last(state);
	int source = hexmap_view_striker(view, &state->battle);
	Order order = event.order;
	bool attacks = false;
	if (view->reviewed || (play_is_waiting(play) && view->following)) {
		attacks = order.kind == ORDER_ATTACK && sight_shows(board->sight, order.cell);
	} else if (source != NO_HEX && !play_is_waiting(play)) {
		int target = hexmap_view_cursor_cell(view, &state->battle);
		order = order_attack(source, hexmap_link_between(map, source, target));
		attacks = true;
	}
	draw_marks(view, map, attacks ? &order : NULL, pane);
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
		scoreboard_plot(hexmap_view_sight(play), canvas_inset(pane, 1, 0));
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

	Sight sight = hexmap_view_sight(play);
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
