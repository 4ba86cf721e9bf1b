/* parlor show and parlor replay: where some moves lead, as a picture, a sentence or JSON. */
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/utf8.h"
#include "cli/commands.h"
#include "engine/report.h"

static bool is_row_bare(const Surface *surface, const Theme *theme, int y)
{
	Color bare = theme_style(theme, "ui.screen").bg;
	const Cell *row = &surface->cells[(ptrdiff_t)y * surface->width];
	for (const Cell *cell = row; cell < row + surface->width; cell++)
		if (cell->code != ' ' || cell->style.bg != bare)
			return false;
	return true;
}

/* The board alone, as large as the view likes in that much room. */
static void draw_picture(const Game *game, const Match *match, const Theme *theme, Point room)
{
	Surface surface = {0};
	bool fills = theme->painted && game->view->fills_room;
	Point size = game->view->measure(match->state, room);
	if (fills)
		size = (Point){room.x, MAX(room.y - 1, size.y)};
	game->view->picture(match->state, match->seat,
			    surface_begin(&surface, theme, size.x, size.y));
	Surface shown = surface;
	for (; fills && shown.height && is_row_bare(&shown, theme, 0); shown.height--)
		shown.cells += shown.width;
	while (fills && shown.height && is_row_bare(&shown, theme, shown.height - 1))
		shown.height--;
	surface_print(&shown, theme->depth, stdout);
	surface_free(&surface);
}

static bool print_picture(const Call *call, const Game *game, const Match *match, Diags *diags)
{
	Abilities abilities = shell_guess_abilities(call->unicode);
	if (!isatty(STDOUT_FILENO) || params_get(&call->options, "plain"))
		abilities.depth = DEPTH_NONE;
	struct winsize window = {0};
	ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
	Point room = window.ws_col && window.ws_row ? (Point){window.ws_col, window.ws_row}
						    : (Point){80, 24};
	Shell shell;
	if (!shell_open(&shell, &call->options, abilities, diags))
		return false;
	draw_picture(game, match, &shell.app.ui.theme, room);
	diags_print(&shell.faults, DIAG_NOTE, stderr);
	shell_close(&shell);
	return true;
}

static void print_json(const Match *match, bool with_setting)
{
	json_t *object = json_object();
	match->rules->report(match->state, NO_SEAT, object);
	if (with_setting && match->rules->report_setting)
		match->rules->report_setting(match->state, object);
	report_print(object, stdout);
}

/* Starts a match that no save will hold, and plays the call's --moves. */
static bool play(const Call *call, const Game *game, const Source *source, Match *match,
		 Diags *diags)
{
	for (int i = 0; i < call->options.count; i++)
		content_takes(game, call->options.items[i].name, diags);
	const char *moves = params_get(&call->options, "moves");
	if (!match_start(match, game->rules, source, &call->options, diags))
		return false;
	match_play_by_hand(match);
	return match_play(match, moves ? moves : "", diags);
}

bool cli_show(const Call *call, Diags *diags)
{
	bool showing = str_equal(call->command->name, "show");
	Source source;
	Match match = {0};
	const Game *game = content_read(call->arguments[0], &source, diags);
	const Command *own = game ? game_command(game, call->command->name) : NULL;
	bool played =
		own ? own->run(call, diags) : game && play(call, game, &source, &match, diags);
	/* After an illegal move too, since where it was tried is worth knowing. */
	if (match.state && params_get(&call->options, "json")) {
		print_json(&match, showing);
	} else if (match.state && showing) {
		played = played && print_picture(call, game, &match, diags);
	} else if (match.state) {
		char text[SENTENCE_SIZE];
		match.rules->describe(match.state, text);
		plain_say("%s", text);
	}
	match_close(&match);
	source_free(&source);
	return played;
}
