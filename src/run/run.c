#include "run/run.h"

#include <string.h>

#include "run/format/career.h"
#include "run/format/scores.h"
#include "run/rules/moves.h"
#include "run/solver/bot.h"
#include "run/solver/generator.h"
#include "run/view/board.h"
#include "run/view/parts.h"

static void summarize(const App *app, const Game *game, char text[SENTENCE_SIZE])
{
	int best = scores_best(&app->records, game->name);
	if (best == NO_SCORE)
		snprintf(text, SENTENCE_SIZE, "the run");
	else
		snprintf(text, SENTENCE_SIZE, "best %d", best);
}

static json_t *finish(const App *app, const Match *match, Diags *diags)
{
	json_t *score = scores_keep(&app->home, match, diags);
	Career career = career_load(&app->home, match->journal.key, NULL);
	json_object_set_new(score, "firsts", career_add(&career, match->state));
	career_free(&career);
	return score;
}

static bool recognize(const Source *source, const char *text)
{
	char *folder = run_pack_of(source->name);
	bool found = folder || str_among(path_extension(source->name), ROOM_EXTENSION);
	(void)text;
	free(folder);
	return found;
}

/* Whoever asks for this may be in a kiosk, so it reads no pack but the usual one. */
static bool generate(uint64_t seed, const Params *params, Work *work, FILE *out, Diags *diags)
{
	Source source = {0};
	int tier = 0;
	(void)work;
	bool made = params_get(params, "pack")
			    ? diag_usage(diags,
					 "to race through a pack, type: parlor FOLDER --table NAME")
			    : params_int(params, "tier", 0, MOST_TIERS, &tier, diags) &&
				      descent_make(NULL, seed, tier, &source, diags);
	if (made)
		fwrite(source.bytes, 1, source.size, out);
	source_free(&source);
	return made;
}

static const Option options[] = {
	{"pack", "FOLDER", NULL, "run scores codex", "use that pack, which is scored apart"},
	{"tier", "N", NULL, "run", "make the run harder, from 0 to 10"},
	{"all", NULL, NULL, "codex", "list all that the pack holds, met or not"},
	{"bot", "KIND", BOT_KINDS, "run", "have a bot play"},
	{"runs", "N", NULL, "run", "how many seeds the bot plays"},
	{0},
};

/* A pack's file or room stands for the pack, and so does the key of one of its runs. */
static char *find_folder(const Home *home, const char *path, char **title)
{
	(void)home, (void)title;
	char *folder = run_pack_of(path);
	const char *mark = strrchr(path, *PACK_MARK);
	return folder || !mark ? folder : mem_copy(path, (size_t)(mark - path));
}

const Game run_game = {
	.name = "run",
	.title = "Below Stairs",
	.tagline = "One life and one lamp, eight floors down, through all four games.",
	.noun = "run",
	.folder = "runs",
	.extensions = ".run / " ROOM_EXTENSION,
	.rules = &run_rules,
	.view = &run_view,
	.open = play_open,
	.other_keys = (const KeyTable *const[]){&run_encounter_keys, NULL},
	.edit = room_editor_open,
	.editor = &room_editor,
	.options = options,
	.plain_commands = run_plain_commands,
	.plain_notes = run_plain_notes,
	.plain_refusal = run_plain_refusal,
	.tags = "Characters",
	.summarize = summarize,
	.preview = run_board_preview,
	.begin = run_begin,
	.recognize = recognize,
	.find_folder = find_folder,
	.folder_noun = "pack",
	.check = run_check_pack,
	.generate = generate,
	.finish = finish,
};
