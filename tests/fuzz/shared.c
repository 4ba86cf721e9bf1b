#include "engine/editor/editor.h"
#include "engine/play/match.h"
#include "engine/store/draft.h"
#include "shell/games.h"
#include "support/driver.h"
#include "support/test.h"
#include "term/decoder.h"
#include "ui/theme_file.h"

/* Themes and settings are both INI files, so one input may as well try both readers. */
FUZZ(theme_and_settings)
{
	Diags diags = {0};
	Home home;
	home_open(&home, NULL);
	home.kiosk = true; /* so that `inherit` reads nothing else on the machine */
	Theme theme = theme_read(&home, input, &diags);
	theme_adapt(&theme, (ColorDepth)(input->size % (DEPTH_DIRECT + 1)), input->size % 2);
	Settings settings = {0};
	settings_read(&settings, input, &diags);
	settings_free(&settings);
	theme_free(&theme);
	home_close(&home);
	diags_free(&diags);
}

static void resume_save(const Source *input)
{
	Journal journal;
	journal_read(&journal, input);
	const Game *game = game_find(journal.game);
	Diags diags = {0};
	Match match;
	if (!game) {
		journal_free(&journal);
	} else if (match_open(&match, game->rules, journal, &diags)) {
		match_undo(&match);
		match_redo(&match);
		match_close(&match);
	}
	diags_free(&diags);
}

static void restore_draft(const Source *input)
{
	Draft draft;
	draft_read(&draft, input);
	const Game *game = game_find(draft.game);
	Diags diags = {0};
	void *document = game && game->editor
				 ? game->editor->open(&(Source){.name = draft.work.name},
						      &(Params){0}, &diags)
				 : NULL;
	if (document) {
		char *text;
		size_t size;
		FILE *out = mem_stream(&text, &size);
		game->editor->unpack(document, &draft.work, &diags);
		game->editor->write(document, draft.work.name, out, &diags);
		game->editor->close(document);
		fclose(out);
		free(text);
	}
	draft_free(&draft);
	diags_free(&diags);
}

FUZZ(stored)
{
	resume_save(input);
	restore_draft(input);
	Records records = {0};
	records_read(&records, input);
	assert_true(records_of_game(&records, "cubes").wins >= 0);
	records_free(&records);
}

/* A NUL is a pause on the link. */
FUZZ(decoder)
{
	Decoder *decoder = decoder_new("xterm-256color");
	Millis now = 1;
	Key key;
	for (const char *at = input->bytes; at < input->bytes + input->size; now += 100) {
		size_t size = strnlen(at, DECODER_CHUNK);
		decoder_push(decoder, at, size, now);
		while (decoder_next(decoder, now + 100, &key))
			continue;
		at += size + 1;
	}
	decoder_free(decoder);
}

FUZZ(menu_keys)
{
	driver_fuzz("", input);
}
