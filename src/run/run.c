#include "run/run.h"

#include "run/format/scores.h"
#include "run/rules/rules.h"
#include "run/solver/bot.h"
#include "run/solver/generator.h"
#include "run/view/board.h"
#include "run/view/view.h"

static void summarize(const App *app, const Game *game, char text[SENTENCE_SIZE])
{
	int best = scores_best(&app->home);
	(void)game;
	if (best == NO_SCORE)
		snprintf(text, SENTENCE_SIZE, "the run");
	else
		snprintf(text, SENTENCE_SIZE, "best %d", best);
}

static void finish(const App *app, const Match *match, Diags *diags)
{
	scores_add(&app->home, match, diags);
}

static const Option options[] = {
	{"daily", NULL, NULL, "run", "play the day's run, the same for everybody"},
	{"bot", "KIND", BOT_KINDS, "run", "have a bot play"},
	{"runs", "N", NULL, "run", "how many seeds the bot plays"},
	{0},
};

const Game run_game = {
	.name = "run",
	.title = "Below Stairs",
	.tagline = "One life and one lamp, eight floors down, through all four games.",
	.noun = "run",
	.folder = "runs",
	.extensions = ".run",
	.rules = &run_rules,
	.view = &run_view,
	.open = play_open,
	.options = options,
	.tags = "Characters",
	.summarize = summarize,
	.preview = run_board_preview,
	.generate = descent_generate,
	.finish = finish,
};
