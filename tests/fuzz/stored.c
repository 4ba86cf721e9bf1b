#include "base/file.h"
#include "engine/editor/editor.h"
#include "engine/play/match.h"
#include "engine/store/draft.h"
#include "shell/games.h"
#include "support/test.h"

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

static void restore_draft(const char *path)
{
	Draft draft;
	draft_load(&draft, path);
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

/* The one input is tried as a save, as a draft and as the records. */
FUZZ(stored)
{
	resume_save(input);
	assert_true(file_write("records", input->bytes, input->size, DIAGS_IGNORED));
	restore_draft("records");
	Records records;
	records_load(&records, &(Home){.state = "."});
	assert_true(records_of_game(&records, "cubes").wins >= 0);
	records_free(&records);
}
