/* The campaign editor's : commands, which add, edit and play its levels and scenes. */
#include <string.h>

#include "base/file.h"
#include "base/quota.h"
#include "base/utf8.h"
#include "games/iteration/editor/editor.h"
#include "games/iteration/format/format.h"

enum { LONGEST_FILE_NAME = 200 };

/* A kiosk makes folders only where its quota allows, which quota_write sees to. */
static bool make_folders(const Editor *editor, const char *path, Diags *diags)
{
	return editor->app->home.kiosk || file_make_folders(path, FOLDER_SHARED, diags);
}

static bool write_file(Editor *editor, const char *path, const char *bytes, size_t size)
{
	Diags diags = {0};
	bool written = make_folders(editor, path, &diags) &&
		       quota_write(&editor->app->home, path, bytes, size, &diags);
	app_complain(editor->app, &diags);
	((CampaignDocument *)editor->document)->shown = NOWHERE;
	return written;
}

/* Where the line being typed starts. If the scene is *missing lines too short, that is its end. */
static const char *line_in_hand(const CampaignDocument *document, int *missing)
{
	const char *line = document->scene ? document->scene : "";
	for (*missing = document->scene_line; *missing && strchr(line, '\n'); --*missing)
		line = strchr(line, '\n') + 1;
	return *missing ? line + strlen(line) : line;
}

static void ask_line(Editor *editor);

static bool write_line(Editor *editor, const char *text)
{
	CampaignDocument *document = editor->document;
	int missing;
	campaign_show(editor);
	const char *line = line_in_hand(document, &missing);
	char *scene = document->scene ? mem_copy(document->scene, (size_t)(line - document->scene))
				      : NULL;
	while (missing--)
		mem_append(&scene, "\n");
	mem_append(&scene, "%s%s\n", text, line + strcspn(line, "\n"));
	char *path = outline_beside(editor->path, campaign_chosen(document)->name);
	/* Blank lines at the top of a scene are not kept, so they don't count. */
	document->scene_line += document->scene_line || text[strspn(text, " ")];
	bool written = write_file(editor, path, scene, strlen(scene));
	free(path);
	free(scene);
	return written;
}

/* If no line is being asked for after all, what is typed for the scene must not run as commands. */
static void guard_typing(Editor *editor)
{
	const Ui *ui = &editor->app->ui;
	if (ui->vim && ui->message && !ui->question.screen)
		vim_refuse(&editor->vim, ui->message);
}

static void answer_line(Screen *screen, const char *text)
{
	Editor *editor = (Editor *)screen;
	if (write_line(editor, text))
		ask_line(editor);
	guard_typing(editor);
}

/* Esc keeps what has been typed on the line. */
static void end_scene(Screen *screen, const char *text)
{
	Editor *editor = (Editor *)screen;
	const CampaignDocument *document = editor->document;
	int missing;
	const char *old = line_in_hand(document, &missing);
	if (*text && !(str_starts(old, text) && strlen(text) == strcspn(old, "\n")))
		write_line(editor, text);
}

static void ask_line(Editor *editor)
{
	CampaignDocument *document = editor->document;
	int missing;
	campaign_show(editor);
	const char *line = line_in_hand(document, &missing);
	char *text = mem_copy(line, strcspn(line, "\n"));
	char *path = outline_beside(editor->path, campaign_chosen(document)->name);
	ShortText label = short_text("Line %d (%s ends): ", document->scene_line + 1,
				     editor->app->open_in_lines ? "a full stop alone" : "Esc");
	if (strlen(text) >= PROMPT_SIZE || (!document->scene && path_size(path))) {
		ui_advise(&editor->screen, editor->app->home.kiosk
						   ? "This scene is too long to be typed here."
						   : "This scene can't be typed here. {own-editor} "
						     "opens your own editor.");
	} else {
		Question *question = question_ask(&editor->screen, label.text, text, answer_line);
		question->verbatim = true;
		question->dropped = end_scene;
	}
	free(path);
	free(text);
}

static void run_open(Editor *editor, const char *unused)
{
	(void)unused;
	CampaignDocument *document = editor->document;
	const Chapter *chapter = campaign_chosen(document);
	if (chapter->kind == CHAPTER_TITLE) {
		ui_say(&editor->app->ui, "The title screen is built in.");
	} else if (chapter->kind == CHAPTER_SCENE) {
		document->scene_line = 0;
		ask_line(editor);
		guard_typing(editor);
	} else {
		Diags diags = {0};
		Entry entry = {.path = outline_beside(editor->path, chapter->name)};
		if (path_exists(entry.path) || make_folders(editor, entry.path, &diags))
			game_try(editor->app, editor->game, &entry, editor_open);
		app_complain(editor->app, &diags);
		entry_free(&entry);
	}
}

static void run_outside(Editor *editor, const char *unused)
{
	(void)unused;
	Diags diags = {0};
	const Chapter *chapter = campaign_chosen(editor->document);
	char *path = chapter->name ? outline_beside(editor->path, chapter->name) : NULL;
	if (path && make_folders(editor, path, &diags))
		app_edit_outside(editor->app, (Place){.file = path}, &diags);
	app_complain(editor->app, &diags);
	free(path);
}

/* As Chapter has it, as a new string. NULL, having said why, if the typed name won't do. */
static char *chapter_name(Editor *editor, const char *folder, const char *typed)
{
	const char *base = path_base(typed);
	if (*base && *base != '.' && *base != ' ' && strlen(base) < LONGEST_FILE_NAME &&
	    !strpbrk(base, "\\:") && !str_among(base, "outline " OUTLINE_FILE))
		return game_file_name(editor->game, folder, base);
	ui_complain(&editor->app->ui, "Give a plain name for its file, such as first.");
	return NULL;
}

static void run_scene(Editor *editor, const char *typed)
{
	char *name = chapter_name(editor, "scenes", typed);
	if (name && campaign_insert(editor, CHAPTER_SCENE, name))
		run_open(editor, "");
	else
		guard_typing(editor);
	free(name);
}

static bool copy_level(Editor *editor, const char *from, const char *to)
{
	Diags diags = {0};
	Source source;
	bool read = home_read(&editor->app->home, &source, from, &diags);
	Level *level = read ? level_read_unfinished(&source, &diags) : NULL;
	bool copied = level && write_file(editor, to, source.bytes, source.size);
	if (!level)
		app_complain(editor->app, &diags);
	diags_free(&diags);
	level_free(level);
	source_free(&source);
	return copied;
}

static void run_level(Editor *editor, const char *typed)
{
	Ui *ui = &editor->app->ui;
	char *name = chapter_name(editor, "levels", typed);
	if (!name)
		return;
	char *path = outline_beside(editor->path, name);
	bool there = path_exists(path);
	bool is_file = strchr(typed, '/') || (path_exists(typed) && !path_is_folder(typed));
	Entry from = is_file ? (Entry){.path = mem_string(typed)} : editor_find(editor, typed);
	bool copies = !there && from.path;
	if ((!copies || copy_level(editor, from.path, path)) &&
	    campaign_insert(editor, CHAPTER_LEVEL, name)) {
		if (copies)
			ui_say(ui, "Copied it into the campaign, as %s.", name);
		else if (there)
			ui_say(ui, "Added the campaign's own %s.", name);
		else
			run_open(editor, "");
	}
	entry_free(&from);
	free(path);
	free(name);
}

/* :title and :author. The title is kept in the title screen's row, which is added if need be. */
static void run_credit(Editor *editor, const char *text)
{
	CampaignDocument *document = editor->document;
	bool title = str_equal(editor->command, "title");
	bool needs_row = title && *text;
	for (int i = 0; i < document->list.count; i++)
		needs_row &= campaign_row(document, i)->kind != CHAPTER_TITLE;
	if (needs_row && campaign_insert(editor, CHAPTER_TITLE, NULL))
		editor_run(editor, "move 0");
	level_editor_set_text(editor, title ? &document->title : &document->author, text,
			      utf8_cut(text, OUTLINE_LONGEST_NAME));
}

const EditorCommand campaign_editor_commands[] = {
	{"level", "NAME|FILE", "add a new level, or a copy of a file", run_level, NULL},
	{"scene", "NAME", "add a scene", run_scene, NULL},
	{"title", "[TEXT]", "set or clear the campaign's title", run_credit, NULL},
	{"author", "[NAME]", "set or clear its author", run_credit, NULL},
	{"open", "", "edit this level or scene", run_open, NULL},
	{"outside", "", "open it in your own text editor", run_outside, NULL},
	{0},
};
