/* The : commands that every editor has: saving, leaving, undo and test play. */
#include "engine/editor/parts.h"

#include "base/str.h"
#include "engine/editor/file.h"
#include "engine/play/play.h"
#include "ui/draw.h"
#include "ui/pager.h"

static void save(Editor *editor, const char *name, Saving saving)
{
	const Region *range = &editor->vim.target;
	if (range->shape && (range->from.y > 0 || range->to.y < editor->vim.map.height - 1)) {
		ui_complain(&editor->app->ui,
			    "Only the whole file can be saved, not a range of it.");
		return;
	}
	saving.path = editor_path_for(editor, name);
	if (saving.path)
		editor_save(editor, saving);
	free(saving.path);
}

static void run_write(Editor *editor, const char *name)
{
	save(editor, name, (Saving){.copy = editor->app->ui.vim});
}

static void run_overwrite(Editor *editor, const char *name)
{
	save(editor, name, (Saving){.force = true, .copy = editor->app->ui.vim});
}

static void run_save_as(Editor *editor, const char *name)
{
	save(editor, name, (Saving){0});
}

static void run_overwrite_as(Editor *editor, const char *name)
{
	save(editor, name, (Saving){.force = true});
}

static void run_write_quit(Editor *editor, const char *name)
{
	save(editor, name, (Saving){.then_quit = true});
}

static void run_overwrite_quit(Editor *editor, const char *name)
{
	save(editor, name, (Saving){.force = true, .then_quit = true});
}

static void run_exit(Editor *editor, const char *name)
{
	if (editor_is_modified(editor) || *name || !path_exists(editor->path))
		save(editor, name, (Saving){.then_quit = true});
	else
		ui_close(&editor->screen);
}

static void run_quit(Editor *editor, const char *unused)
{
	(void)unused;
	editor_leave(editor);
}

static void run_abandon(Editor *editor, const char *unused)
{
	(void)unused;
	editor_abandon(editor);
}

static void run_reopen(Editor *editor, const char *name)
{
	Diags diags = {0};
	char *path = editor_path_to_read(editor, name);
	if (!path)
		return;
	/* With no changes to drop, any draft is an earlier one that is still on offer. */
	bool modified = editor_is_modified(editor);
	if (modified)
		editor_drop_draft(editor);
	/* The dialect holds for any file, but a puzzle's id only for this one. */
	Entry named = editor->kind->id ? editor_find(editor, name) : (Entry){0};
	if (named.path && str_equal(path, named.path))
		params_set(&editor->params, "id", params_get(&named.params, "id"));
	else if (!str_equal(path, editor->path))
		params_set(&editor->params, "id", NULL);
	entry_free(&named);
	if (editor_load(editor, path, &editor->params, &diags)) {
		if (modified && editor->revisions.done)
			ui_advise(&editor->screen,
				  "The changes are dropped. {undo} brings them back.");
		editor_offer_draft(editor);
		diags_free(&diags);
	} else {
		if (modified)
			editor_keep_draft(editor);
		app_complain(editor->app, &diags);
	}
	free(path);
}

static void run_edit(Editor *editor, const char *name)
{
	if (editor_is_modified(editor))
		ui_complain(&editor->app->ui,
			    "There are unsaved changes: :w saves them, :e! drops them.");
	else
		run_reopen(editor, name);
}

static void run_undo(Editor *editor, const char *unused)
{
	(void)unused;
	vim_undo(&editor->vim, -1, 1);
}

static void run_redo(Editor *editor, const char *unused)
{
	(void)unused;
	vim_undo(&editor->vim, 1, 1);
}

static bool is_saved(const Editor *editor)
{
	return !editor_is_modified(editor) && path_exists(editor->path);
}

bool editor_trial_entry(Editor *editor, Entry *entry)
{
	Diags diags = {0};
	if (editor->kind->plays_saved) {
		if (!is_saved(editor))
			save(editor, "", (Saving){0});
		*entry = is_saved(editor) ? entry_for(&editor->app->home, editor->path, NULL)
					  : (Entry){0};
		return entry->path;
	}
	*entry = (Entry){.source.name = mem_string(editor->path), .title = path_stem(editor->path)};
	FILE *out = mem_stream(&entry->source.bytes, &entry->source.size);
	const EditorKind *kind = editor->kind;
	bool written = (kind->write_trial ? kind->write_trial : kind->write)(
		editor->document, editor->path, out, &diags);
	fclose(out);
	params_merge(&entry->params, &editor->params);
	if (!written) {
		app_complain(editor->app, &diags);
		entry_free(entry);
	}
	diags_free(&diags);
	return written;
}

static void run_play(Editor *editor, const char *unused)
{
	(void)unused;
	Entry entry;
	if (editor_trial_entry(editor, &entry))
		game_try(editor->app, editor->game, &entry, entry.path ? game_open : play_open);
	entry_free(&entry);
}

static void run_publish(Editor *editor, const char *unused)
{
	const Observer *host = &editor->app->observer;
	Diags diags = {0};
	(void)unused;
	if (!is_saved(editor))
		ui_complain(&editor->app->ui, "Save it first, with :w.");
	else if (host->publish && !host->publish(host->context, editor->game, editor->path, &diags))
		pager_push_diags(&editor->app->ui, "That is not published", &diags);
	diags_free(&diags);
}

static void run_help(Editor *editor, const char *unused)
{
	(void)unused;
	help_open(&editor->app->ui);
}

const EditorCommand editor_commands[] = {
	{"w", "[FILE]", "save; with vim's keys, a new name gets only a copy", run_write, NULL},
	{"w!", "[FILE]", "the same, overwriting without asking", run_overwrite, NULL},
	{"saveas", "FILE", "save under a new name, and keep that", run_save_as, NULL},
	{"saveas!", "FILE", "the same, overwriting without asking", run_overwrite_as, NULL},
	{"wq", "[FILE]", "save and leave", run_write_quit, NULL},
	{"wq!", "[FILE]", "the same, overwriting without asking", run_overwrite_quit, NULL},
	{"x", "[FILE]", "save if need be, and leave", run_exit, NULL},
	{"q", "", "leave", run_quit, NULL},
	{"q!", "", "leave, dropping any changes", run_abandon, NULL},
	{"e", "[FILE]", "edit another file, or read this one again", run_edit, NULL},
	{"e!", "[FILE]", "the same, dropping any changes", run_reopen, NULL},
	{"undo", "", "undo", run_undo, NULL},
	{"redo", "", "redo", run_redo, NULL},
	{"play", "", "try it out", run_play, NULL},
	{"publish", "", "put the saved file on the host's shelf", run_publish, NULL},
	{"help", "", "show the keys and commands", run_help, NULL},
	{0},
};
