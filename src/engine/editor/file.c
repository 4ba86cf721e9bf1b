/* An editor's file: loading it, saving it, and keeping a draft of unsaved work. */
#include "engine/editor/parts.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/quota.h"
#include "engine/catalog.h"
#include "engine/store/draft.h"

static const char ask[] = "There is unsaved work on this file. Bring it back? (y/n)";
static const char ask_if_stale[] =
	"There is unsaved work, but the file has changed since. Bring it back? (y/n)";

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
		/* To put off the choice is to leave, since an edit would replace the draft. */
		ui_close(screen);
	}
}

/* The draft is applied and then undone. So "yes" is a redo, and redo still works after a "no". */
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
		   editor->kind->unpack(editor->document, &draft.work, DIAGS_IGNORED)) {
		Places places = editor->vim.before;
		const char *question =
			editor->written > file_changed_at(&editor->draft.seen) ? ask_if_stale : ask;
		if (editor_snapshot(editor, false) && editor_revert(editor, -1, &places))
			question_choose(&editor->screen, question, "yn", answer_draft)
				->hears_escape = true;
	} else if (soundness != STORED_MISSING) {
		char *aside = stored_keep_aside(editor->draft.path);
		ui_complain(ui, "A damaged draft of this file is kept as %s", aside);
		free(aside);
		draft_close(&editor->draft, false);
	}
	draft_free(&draft);
}

static int64_t time_of(const char *path)
{
	struct stat status;
	return stat(path, &status) == 0 ? file_changed_at(&status) : 0;
}

static void mark_saved(Editor *editor)
{
	Source now = editor_packed(editor);
	source_free(&editor->saved);
	editor->saved = source_copy(&now);
	editor->written = time_of(editor->path);
}

/* An installed file that the player may not change is saved as a copy in their own folder. */
static char *path_to_save(const Editor *editor, const char *path)
{
	const Home *home = &editor->app->home;
	if (!path_exists(path) || !path_is_within(path, home->installed) ||
	    (!home->kiosk && access(path, W_OK) == 0))
		return mem_string(path);
	return mem_format("%s/%s/%s", home->data, editor->game->folder, path_base(path));
}

bool editor_load(Editor *editor, const char *path, Diags *diags)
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
	void *document = editor->kind->open(&source, &editor->params, diags);
	if (document)
		app_warn_of_guess(editor->app, &source, diags);
	source_free(&source);
	if (!document)
		return false;

	char *target = path_to_save(editor, path);
	bool copy = !str_equal(target, path);
	bool again = str_equal(target, editor->path);
	if (again && editor->kind->grid) {
		*editor->kind->grid(document) = *editor_grid(editor);
	} else if (!again) {
		revisions_free(&editor->revisions);
		vim_forget_places(&editor->vim);
	}
	if (editor->document)
		editor->kind->close(editor->document);
	editor->document = document;
	editor->screen.wake_at = 0;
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
		editor->written = 0;
		ui_say(&editor->app->ui, "Saving will make your own copy, %s", editor->path);
	} else if (!path_exists(path)) {
		ui_say(&editor->app->ui, "%s is a new file.", path_base(path));
	}
	return true;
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

	const Diag *warning = diags_worst(&diags);
	if (written)
		ui_say(&editor->app->ui, "Saved %s%s%s%s", copy ? "a copy as " : "", path,
		       warning ? ", but " : "", warning ? warning->message : "");
	else
		app_complain(editor->app, &diags);
	if (written && !copy) {
		editor_drop_draft(editor);
		mem_replace(&editor->path, mem_string(path));
		mark_saved(editor);
	}
	diags_free(&diags);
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
	bool same = str_equal(real, own) && editor->written;
	bool untouched = same && time_of(path) == editor->written;
	if (saving.force || untouched || !path_exists(path) || path_is_folder(path)) {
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

static void answer_leave(Screen *screen, const char *answer)
{
	Editor *editor = (Editor *)screen;
	if (*answer == 'y')
		editor_save(editor, (Saving){.path = editor->path, .then_quit = true});
	else
		editor_leave(editor, true);
}

void editor_leave(Editor *editor, bool abandon)
{
	if (abandon)
		editor_drop_draft(editor);
	if (abandon || !editor_is_modified(editor))
		ui_close(&editor->screen);
	else
		question_choose(&editor->screen, "Save your changes before leaving? (y/n)", "yn",
				answer_leave);
}

bool editor_trial_entry(Editor *editor, Entry *entry)
{
	const EditorKind *kind = editor->kind;
	if (kind->plays_saved) {
		if (!editor_is_saved(editor))
			editor_save(editor, (Saving){.path = editor->path});
		*entry = entry_for(&editor->app->home, editor->path, NULL);
		return editor_is_saved(editor);
	}
	Diags diags = {0};
	*entry = (Entry){.source.name = mem_string(editor->path), .title = path_stem(editor->path)};
	params_merge(&entry->params, &editor->params);
	FILE *out = mem_stream(&entry->source.bytes, &entry->source.size);
	bool written = (kind->write_trial ? kind->write_trial : kind->write)(
		editor->document, editor->path, out, &diags);
	fclose(out);
	if (!written)
		app_complain(editor->app, &diags);
	diags_free(&diags);
	return written;
}

const Game *editor_game_for(const Editor *editor, const char *path)
{
	if (game_has_extension(editor->game, path) ||
	    str_among(path_extension(path), path_extension(editor->path)))
		return editor->game;
	for (const Game *const *game = games; *game; game++)
		if (game_has_extension(*game, path))
			return *game;
	return editor->game;
}

bool editor_suits(const Editor *editor, const char *path)
{
	const Game *game = editor_game_for(editor, path);
	if (game != editor->game)
		ui_complain(&editor->app->ui,
			    "A %s file belongs to %s, and this is the editor for %s.",
			    path_extension(path), game->title, editor->game->title);
	return game == editor->game;
}

char *editor_path_for(const Editor *editor, const char *name)
{
	const char *home = getenv("HOME");
	if (!*name || str_equal(name, "%"))
		return mem_string(editor->path);
	if (strchr("!>+#%", *name) || strchr(name, '|')) {
		ui_complain(&editor->app->ui,
			    "Give only a file's name: the editor lacks vim's ! >> ++ # %% and |.");
		return NULL;
	}
	bool in_full = strchr(name, '/') || str_among(name, ". ..");
	int folder = in_full ? 0 : (int)(path_base(editor->path) - editor->path);
	char *path = home && str_starts(name, "~/")
			     ? path_join(home, name + 2)
			     : mem_format("%.*s%s", folder, editor->path, name);
	/* A path that is spelt out in full means that file, even if it has no extension. */
	if (!*path_extension(name) && !(in_full && path_exists(path)))
		mem_append(&path, "%s", path_extension(editor->path));
	return path;
}

Entry editor_find(const Editor *editor, const char *name)
{
	if (!*name || strchr(name, '/') || game_has_extension(editor->game, name))
		return (Entry){0};
	Catalog catalog = catalog_open(editor->app, editor->game);
	const Entry *found = catalog_find(&catalog, name, false);
	Entry entry = found && found->path && !path_is_folder(found->path) ? entry_copy(found)
									   : (Entry){0};
	catalog_close(&catalog);
	return entry;
}

char *editor_path_to_read(const Editor *editor, const char *name)
{
	char *path = editor_path_for(editor, name);
	if (path && !path_exists(path) && *path_extension(name) && path_exists(name))
		mem_replace(&path, mem_string(name));
	bool sought = path && !path_exists(path) && editor->kind == editor->game->editor;
	Entry named = sought ? editor_find(editor, name) : (Entry){0};
	if (named.path)
		mem_replace(&path, mem_string(named.path));
	entry_free(&named);
	return path;
}
