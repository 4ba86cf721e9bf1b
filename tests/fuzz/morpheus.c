#include "games/morpheus/format/format.h"
#include "games/morpheus/rules/narrator.h"
#include "games/morpheus/rules/state.h"
#include "support/driver.h"
#include "support/test.h"

enum { MOVES = 60 };

static void dream_a_while(const Dream *dream, FILE *out)
{
	DreamState *state = dream_state_start(dream, &dream->start, 1, false);
	Rng rng = {1};
	for (int i = 0; i < MOVES; i++) {
		char forecast[FORECAST_SIZE];
		Action action = (Action)rng_below(&rng, ACTIONS);
		forecast_describe(state, action, false, forecast);
		free(narrator_label(state, action));
		dream_state_act(state, (int)action);
	}
	tale_print(&state->tale, 0, true, out);
	dream_state_free(state);
}

FUZZ(morpheus_dream)
{
	Diags diags = {0};
	Dream *dream = dream_check(input, input->size % 2, &diags);
	assert_true(dream ? !diags_errors(&diags) || dream->tests.count : diags_errors(&diags));
	diags_free(&diags);
	if (!dream)
		return;
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	storymap_print_text(dream, out);
	storymap_print_dot(dream, out);
	storymap_print_json(dream, out);
	dream_a_while(dream, out);
	fclose(out);
	assert_lacks(text, "\033");
	free(text);
	dream_free(dream);
}

FUZZ(morpheus_keys)
{
	driver_fuzz("morpheus lost-property --seed 1", input);
}

/* A kiosk has no editor, so this runs outside one, with keys that can't save a transcript. */
FUZZ(morpheus_editor)
{
	static const int codes[] = {K_ENTER, K_ESCAPE, K_UP, K_DOWN, K_PAGE_DOWN, K_F1 + 4, 'a',
				    'e',     'p',      'w',  'r',    '/',         't'};
	Driver *driver = driver_start("edit new.dream --seed 1");
	for (size_t i = 0; i < MIN(input->size, MOVES) && driver_top(driver); i++)
		driver_press(driver,
			     (Key){.code = codes[(unsigned char)input->bytes[i] % COUNT(codes)]});
	driver_stop(driver);
}
