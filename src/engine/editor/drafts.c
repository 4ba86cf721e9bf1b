/* Unsaved work is kept in a draft after every change, and offered back when the file is opened. */
#include "engine/editor/parts.h"

#include "base/file.h"
#include "base/str.h"
#include "engine/store/draft.h"

static void note_failure(Editor *editor, char *failure)
{
	mem_replace(&editor->draft_failure, failure);
	editor->screen.warning = failure;
}

void editor_drop_draft(Editor *editor)
{
	draft_close(&editor->draft, true);
	note_failure(editor, NULL);
}

static void tell_of_rival(Editor *editor)
{
	if (draft_has_rival(&editor->app->home, editor->path, &editor->draft))
		ui_complain(
			&editor->app->ui,
			"Another window has unsaved work on this file. Each keeps its own draft.");
}

void editor_keep_draft(Editor *editor)
{
	if (!editor_is_modified(editor)) {
		editor_drop_draft(editor);
		return;
	}
	if (!editor->draft.path)
		tell_of_rival(editor);
	Diags diags = {0};
	Draft draft = {mem_string(editor->game->name), editor_packed(editor)};
	bool kept = draft_write(&editor->app->home, &editor->draft, &draft, &diags);
	note_failure(editor, kept ? NULL
				  : mem_format("No draft can be kept, so save soon: %s",
					       diags_worst(&diags)->message));
	free(draft.game);
	diags_free(&diags);
}

static void answer_draft(Screen *screen, const char *answer)
{
	Editor *editor = (Editor *)screen;
	if (*answer == 'y') {
		Places places = editor->vim.before;
		editor_revert(editor, 1, &places);
		editor_keep_draft(editor);
		ui_advise(screen,
			  "Your unsaved work is back. {undo} shows the file as it was saved.");
	} else if (*answer == 'n') {
		editor_drop_draft(editor);
	} else {
		/* An edit would replace the draft, so whoever won't decide yet must leave. */
		ui_close(screen);
	}
}

static const char *draft_question(const Editor *editor)
{
	bool stale = editor->written > file_changed_at(&editor->draft.seen);
	return stale ? "There is unsaved work, but the file has changed since. Bring it back? (y/n)"
		     : "There is unsaved work on this file. Bring it back? (y/n)";
}

/* The draft goes into the history as a change just undone, so that even a "no" can be mended. */
void editor_offer_draft(Editor *editor)
{
	Ui *ui = &editor->app->ui;
	tell_of_rival(editor);
	if (!draft_adopt(&editor->app->home, editor->path, &editor->draft))
		return;
	Draft draft;
	Soundness soundness = draft_load(&draft, editor->draft.path);
	if (soundness == STORED_NEWER) {
		draft_close(&editor->draft, false);
		ui_complain(ui,
			    "A newer parlor left unsaved work on this file. It is left as it is.");
	} else if (soundness == STORED_SOUND && str_equal(draft.game, editor->game->name) &&
		   editor_unpack(editor, &draft.work)) {
		Places places = editor->vim.before;
		if (editor_snapshot(editor, false) && editor_revert(editor, -1, &places))
			question_choose(&editor->screen, draft_question(editor), "yn", answer_draft)
				->hears_escape = true;
	} else if (soundness != STORED_MISSING) {
		char *aside = stored_keep_aside(editor->draft.path);
		ui_complain(ui, "A damaged draft of this file is kept as %s", aside);
		free(aside);
		draft_close(&editor->draft, false);
	}
	draft_free(&draft);
}
