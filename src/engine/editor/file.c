#include "engine/editor/file.h"

#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/quota.h"
#include "base/str.h"
#include "engine/store/draft.h"

static struct timespec time_of(const char *path)
{
	struct stat status;
	return stat(path, &status) == 0 ? status.st_mtim : (struct timespec){0};
}

static Source present(const Editor *editor)
{
	return (Source){editor->path, editor->revisions.bytes, editor->revisions.size};
}

static void mark_saved(Editor *editor)
{
	Source now = present(editor);
	source_free(&editor->saved);
	editor->saved = source_copy(&now);
	editor->written = time_of(editor->path);
}

bool editor_snapshot(Editor *editor, bool always)
{
	const EditorKind *kind = editor->kind;
	char *bytes;
	size_t size;
	FILE *out = mem_stream(&bytes, &size);
	kind->pack(editor->document, out);
	fclose(out);
	if (kind->inspect)
		kind->inspect(editor->document);
	return revisions_commit(&editor->revisions, bytes, size, &editor->vim.before, always);
}

static bool unpack(Editor *editor, const Source *packed)
{
	Diags ignored = {0};
	bool sound = editor->kind->unpack(editor->document, packed, &ignored);
	diags_free(&ignored);
	return sound;
}

bool editor_revert(Editor *editor, int step, Places *places)
{
	if (!revisions_step(&editor->revisions, step, places))
		return false;
	Source now = present(editor);
	unpack(editor, &now);
	editor_reload(editor);
	return true;
}

bool editor_is_modified(const Editor *editor)
{
	Source now = present(editor);
	return !source_equal(&now, &editor->saved);
}

/* What came with the program and can't be changed is edited as a copy in the player's folder. */
static char *path_to_save(const Editor *editor, const char *path)
{
	const Home *home = &editor->app->home;
	if (!path_exists(path) || !path_is_within(path, home->installed) ||
	    (!home->kiosk && access(path, W_OK) == 0))
		return mem_string(path);
	return mem_format("%s/%s/%s", home->data, editor->game->folder, path_base(path));
}

bool editor_load(Editor *editor, const char *path, const Params *params, Diags *diags)
{
	const Home *home = &editor->app->home;
	Source source = {0};
	if (!home_may_read(home, path, diags) ||
	    (path_exists(path) && !source_read(&source, path, diags)))
		return false;
	if (source.size == 0) {
		source_free(&source);
		source.name = mem_string(path);
	}
	void *document = editor->kind->open(&source, params, diags);
	if (document)
		app_warn_of_guess(editor->app, &source, diags);
	source_free(&source);
	if (!document)
		return false;

	char *target = path_to_save(editor, path);
	bool copy = !str_equal(target, path);
	Grid *old_grid =
		editor->document && str_equal(target, editor->path) ? editor_grid(editor) : NULL;
	if (old_grid) {
		*editor->kind->grid(document) = *old_grid;
	} else if (!str_equal(target, editor->path)) {
		revisions_free(&editor->revisions);
		vim_forget_places(&editor->vim);
	}
	if (editor->document)
		editor->kind->close(editor->document);
	editor->document = document;
	draft_close(&editor->draft, false);
	mem_replace(&editor->path, target);
	editor_reload(editor);
	editor->cursor = (Point){-1, -1};
	editor->joining = editor->vim.changed = false;
	vim_begin_change(&editor->vim);
	editor_snapshot(editor, false);
	editor->vim.changed = false;
	mark_saved(editor);
	if (copy) {
		editor->written = (struct timespec){0};
		ui_say(&editor->app->ui, "Saving will make your own copy, %s", editor->path);
	}
	return true;
}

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
	Draft draft = {mem_string(editor->game->name), present(editor)};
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
	struct timespec file = editor->written, draft = editor->draft.seen.st_mtim;
	bool stale = file.tv_sec != draft.tv_sec ? file.tv_sec > draft.tv_sec
						 : file.tv_nsec > draft.tv_nsec;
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
		   unpack(editor, &draft.work)) {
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

static bool write_to(Editor *editor, const char *path, bool copy)
{
	Diags diags = {0};
	char *bytes;
	size_t size;
	FILE *out = mem_stream(&bytes, &size);
	bool written = editor->kind->write(editor->document, path, out, &diags);
	fclose(out);
	if (written && editor->kind->makes_folder && !editor->app->home.kiosk)
		written = file_make_folders(path, FOLDER_SHARED, &diags);
	written = written && quota_write(&editor->app->home, path, bytes, size, &diags);
	free(bytes);

	if (written && !copy) {
		editor_drop_draft(editor);
		mem_replace(&editor->path, mem_string(path));
		mark_saved(editor);
	}
	if (written) {
		const Diag *warning = diags_worst(&diags);
		ui_say(&editor->app->ui, "Saved %s%s%s%s", copy ? "a copy as " : "",
		       copy ? path : editor->path, warning ? ", but " : "",
		       warning ? warning->message : "");
		diags_free(&diags);
	}
	app_complain(editor->app, &diags);
	return written;
}

static void answer_overwrite(Screen *screen, const char *answer)
{
	Editor *editor = (Editor *)screen;
	editor->pending.force = true;
	if (*answer == 'y')
		editor_save(editor, editor->pending);
}

void editor_save(Editor *editor, Saving saving)
{
	const char *path = saving.path;
	Diags diags = {0};
	if (!home_may_read(&editor->app->home, path, &diags)) {
		app_complain(editor->app, &diags);
		return;
	}
	char *real = path_resolve(path);
	char *own = path_resolve(editor->path);
	struct timespec time = time_of(path);
	bool same = str_equal(real, own) && editor->written.tv_sec;
	bool untouched = same && time.tv_sec == editor->written.tv_sec &&
			 time.tv_nsec == editor->written.tv_nsec;
	if (saving.force || untouched || !path_exists(path)) {
		if (write_to(editor, path, saving.copy && !str_equal(real, own)) &&
		    saving.then_quit)
			ui_close(&editor->screen);
	} else {
		char *question = mem_format("%s %s. Overwrite it? (y/n)", path_base(path),
					    same ? "has changed since it was read" : "exists");
		saving.path = mem_string(path);
		free(editor->pending.path);
		editor->pending = saving;
		question_choose(&editor->screen, question, "yn", answer_overwrite);
		free(question);
	}
	free(own);
	free(real);
}

void editor_abandon(Editor *editor)
{
	editor_drop_draft(editor);
	ui_close(&editor->screen);
}

static void answer_leave(Screen *screen, const char *answer)
{
	Editor *editor = (Editor *)screen;
	char *path = mem_string(editor->path);
	if (*answer == 'y')
		editor_save(editor, (Saving){.path = path, .then_quit = true});
	else
		editor_abandon(editor);
	free(path);
}

void editor_leave(Editor *editor)
{
	if (editor_is_modified(editor))
		question_choose(&editor->screen, "Save your changes before leaving? (y/n)", "yn",
				answer_leave);
	else
		ui_close(&editor->screen);
}
