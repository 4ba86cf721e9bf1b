/* Plays the solver's answer on the editor's board, a move at a time. */
#include <string.h>

#include "games/iteration/editor/editor.h"
#include "games/iteration/view/board.h"

enum { MOVE_MS = 200, REWIND_MS = 70, FIRST_AND_LAST_MS = 900 };

void level_showing_free(Showing *showing)
{
	if (showing->level)
		level_state_free(&showing->state);
	level_free(showing->level);
	free(showing->moves);
}

void level_showing_start(Editor *editor, Level *level, char *moves, int without)
{
	Showing *showing = &((LevelDocument *)editor->document)->showing;
	level_showing_free(showing);
	*showing = (Showing){.level = level, .state = level_state_start(level), .without = without};
	showing->moves = moves;
	editor->screen.wake_at = editor->app->ui.now + FIRST_AND_LAST_MS;
}

void level_showing_step(Editor *editor)
{
	Showing *showing = &((LevelDocument *)editor->document)->showing;
	if (!showing->moves[showing->played])
		return;
	level_state_play(&showing->state, showing->moves[showing->played++]);
	editor->screen.wake_at =
		editor->app->ui.now + (!showing->moves[showing->played] ? FIRST_AND_LAST_MS
				       : showing->state.inside          ? REWIND_MS
									: MOVE_MS);
}

char *level_showing_draw(LevelDocument *document, Canvas pane)
{
	const Showing *showing = &document->showing;
	const LevelState *state = &showing->state;
	Wiring wiring = wiring_trace(state->level);
	World world = level_state_world_at(state, state->time);
	int *trails = level_state_trails(state, state->time);
	int square = level_state_body(state)->square;
	/* The view follows the player, but the editor's cursor stays where it was. */
	Point cursor = document->grid.cursor;
	document->grid.cursor = level_point(state->level, square);
	level_board_draw(&(LevelBoard){.level = state->level,
				       .world = &world,
				       .wiring = &wiring,
				       .trails = trails,
				       .current = state->inside ? NOWHERE : state->current,
				       .walls = state->inside ? "iteration.wall-rewinding" : NULL,
				       .lit = square,
				       .shows_void = true},
			 &document->grid, pane);
	document->grid.cursor = cursor;
	free(trails);
	world_free(&world);
	wiring_free(&wiring);
	char name[DEVICE_NAME_SIZE];
	if (showing->without != NOWHERE)
		return mem_format("Without %s: move %d of %zu. Any key stops.",
				  level_device_name(state->level, showing->without, name),
				  showing->played, strlen(showing->moves));
	return mem_format("Move %d of %zu, at time %d. Any key stops.", showing->played,
			  strlen(showing->moves), state->time);
}
