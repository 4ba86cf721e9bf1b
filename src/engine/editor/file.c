#include "engine/editor/file.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/quota.h"
#include "base/str.h"
#include "engine/catalog.h"
#include "engine/editor/parts.h"
#include "engine/store/draft.h"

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
	bool same = str_equal(real, own) && editor->written;
	bool untouched = same && time_of(path) == editor->written;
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
	int folder = strchr(name, '/') ? 0 : (int)(path_base(editor->path) - editor->path);
	char *path = home && str_starts(name, "~/")
			     ? path_join(home, name + 2)
			     : mem_format("%.*s%s", folder, editor->path, name);
	/* A path that is spelt out in full means that file, even if it has no extension. */
	if (!*path_extension(name) && !(strchr(name, '/') && path_exists(path)))
		mem_replace(&path, mem_format("%s%s", path, path_extension(editor->path)));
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
