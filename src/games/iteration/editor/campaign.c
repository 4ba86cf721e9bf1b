/* The campaign editor, whose document is an outline: its list and its screen. */
#include "games/iteration/editor/editor.h"

#include <string.h>

#include "games/iteration/format/format.h"
#include "games/iteration/view/board.h"
#include "ui/widgets.h"

enum { LIST_WIDTH = 30, WIDE = 60, MOST_KNOWN = 60000 };
enum { ACT_LEVEL = ACT_OWN, ACT_SCENE, ACT_OUTSIDE, ACT_REMOVE, ACT_EARLIER, ACT_LATER };

static const Binding bindings[] = {
	{ACT_LEVEL, "add-level", "a", "add a level below this row"},
	{ACT_SCENE, "add-scene", "s", "add a scene"},
	{ACT_REMOVE, "remove", "x Delete", "take this row out, and keep its file"},
	{ACT_EARLIER, "earlier", "K", "move this row up"},
	{ACT_LATER, "later", "J", "move it down"},
	{ACT_OUTSIDE, "own-editor", "E", "open this file in your own text editor"},
};

const KeyTable keys_campaign =
	KEY_TABLE_LACKING("iteration-campaign", "The campaign editor", bindings, "own-editor");

static const char title_advice[] = "The title screen. {add-level} adds a level below it, and "
				   "{add-scene} a scene. :title and :author say what it shows.";

static const TileSet tile_set = {"TSL", 0, "", .most_rows = MOST_ROWS};

/* What follows the colon in the outline. */
static const char *short_name(const CampaignDocument *document, const Chapter *chapter)
{
	return chapter->name     ? chapter_file(chapter)
	       : document->title ? document->title
				 : OUTLINE_NO_TITLE;
}

static int number_of(CampaignDocument *document, ChapterKind kind, const char *name)
{
	for (int i = 0; i < document->known_count; i++)
		if (str_equal(document->known[i].name, name))
			return i;
	PUSH(document->known, document->known_count,
	     (Chapter){.kind = kind, .name = mem_string(name)});
	return document->known_count - 1;
}

const Chapter *campaign_row(const CampaignDocument *document, int row)
{
	return &document->known[document->order[row]];
}

const Chapter *campaign_chosen(const CampaignDocument *document)
{
	return campaign_row(document, clamp(document->list.chosen, 0, document->list.count - 1));
}

static void forget_shown(CampaignDocument *document)
{
	level_free(document->level);
	document->level = NULL;
	mem_replace(&document->scene, NULL);
	document->shown = NOWHERE;
}

void campaign_show(Editor *editor)
{
	CampaignDocument *document = editor->document;
	const Chapter *chapter = campaign_chosen(document);
	if (document->shown == chapter - document->known)
		return;
	forget_shown(document);
	document->shown = (int)(chapter - document->known);
	char *path = chapter->name ? outline_beside(editor->path, chapter->name) : NULL;
	Source source = {0};
	if (path && home_read(&editor->app->home, &source, path, DIAGS_IGNORED)) {
		if (chapter->kind == CHAPTER_LEVEL)
			document->level = level_read(&source, DIAGS_IGNORED);
		else
			document->scene = outline_read_scene(&source, DIAGS_IGNORED);
	}
	source_free(&source);
	free(path);
}

static void close_document(void *data)
{
	CampaignDocument *document = data;
	forget_shown(document);
	for (int i = 0; i < document->known_count; i++)
		free(document->known[i].name);
	free(document->known);
	free(document->title);
	free(document->author);
	free(document);
}

static bool unpack(void *data, const Source *packed, Diags *diags)
{
	CampaignDocument *document = data;
	Outline outline;
	bool sound = outline_read(&outline, packed, diags) &&
		     ((outline.count <= MOST_ROWS && document->known_count < MOST_KNOWN) ||
		      diag_error(diags, (Place){.file = packed->name},
				 "this editor takes an outline of at most %d lines", MOST_ROWS));
	for (int i = 0; sound && i < outline.count; i++)
		document->order[i] =
			number_of(document, outline.chapters[i].kind, outline.chapters[i].name);
	if (sound) {
		document->list.count = outline.count;
		mem_replace(&document->title, mem_string(outline.title));
		mem_replace(&document->author, mem_string(outline.author));
	}
	outline_free(&outline);
	return sound;
}

/* A new campaign has only the title, which is chapter number 0. */
static void *open_document(const Source *source, const Params *params, Diags *diags)
{
	(void)params;
	CampaignDocument *document = NEW(CampaignDocument);
	number_of(document, CHAPTER_TITLE, NULL);
	document->list.count = 1;
	document->shown = NOWHERE;
	if (!source->size || unpack(document, source, diags))
		return document;
	close_document(document);
	return NULL;
}

static void pack(const void *data, FILE *out)
{
	const CampaignDocument *document = data;
	for (int i = 0; i < document->list.count; i++) {
		const Chapter *chapter = campaign_row(document, i);
		fprintf(out, "%s: %s\n", chapter_words[chapter->kind],
			short_name(document, chapter));
		if (i == 0 && document->author)
			fprintf(out, "Author: %s\n", document->author);
	}
}

static bool write_document(void *data, const char *path, FILE *out, Diags *diags)
{
	const CampaignDocument *document = data;
	for (int i = 0; i < document->list.count; i++) {
		const char *name = campaign_row(document, i)->name;
		char *file = name ? outline_beside(path, name) : NULL;
		if (file && !path_exists(file))
			diag_warning(diags, (Place){.file = path}, "there is no %s yet", name);
		free(file);
	}
	pack(data, out);
	return true;
}

static int *chosen(void *document)
{
	return &((CampaignDocument *)document)->list.chosen;
}

static TileMap load(void *data)
{
	const CampaignDocument *document = data;
	TileMap tiles = tilemap_new(&tile_set, 1, document->list.count);
	for (int i = 0; i < tiles.height; i++)
		tiles.tiles[i] = (Tile){tile_set.symbols[campaign_row(document, i)->kind],
					(uint16_t)document->order[i], 0};
	return tiles;
}

/* Rows can be moved, copied and removed. A new row is a title screen, and typing has no effect. */
static bool store(Editor *editor, TileMap *tiles)
{
	CampaignDocument *document = editor->document;
	for (int i = 0; i < tiles->height; i++)
		document->order[i] =
			tiles->tiles[i].traits < document->known_count ? tiles->tiles[i].traits : 0;
	document->list.count = tiles->height;
	return false;
}

bool campaign_insert(Editor *editor, ChapterKind kind, const char *name)
{
	CampaignDocument *document = editor->document;
	List *list = &document->list;
	if (list->count == MOST_ROWS || document->known_count >= MOST_KNOWN) {
		ui_complain(&editor->app->ui, "The campaign can hold no more.");
		return false;
	}
	int *slot = &document->order[++list->chosen];
	memmove(slot + 1, slot, (size_t)(list->count++ - list->chosen) * sizeof *slot);
	*slot = number_of(document, kind, name);
	editor_commit(editor);
	return true;
}

static void move_row(Editor *editor, int steps)
{
	const List *list = &((CampaignDocument *)editor->document)->list;
	int row = clamp(list->chosen + steps, 0, list->count - 1);
	if (row == list->chosen)
		return;
	editor_run(editor, short_text("move %d", row + (steps > 0)).text);
	ui_say(&editor->app->ui, "Moved it to row %d.", row + 1);
}

static bool take_input(Editor *editor, const Input *input)
{
	CampaignDocument *document = editor->document;
	int action = input->action;
	if (action == ACT_LEVEL || action == ACT_SCENE) {
		editor_prompt(editor, action == ACT_LEVEL ? "level " : "scene ");
	} else if (action == ACT_OUTSIDE) {
		editor_run(editor, "outside");
	} else if (action == ACT_REMOVE) {
		editor_run(editor, "delete");
		ui_say(&editor->app->ui, "Took it out of the campaign, and kept its file.");
	} else if (action == ACT_EARLIER || action == ACT_LATER) {
		move_row(editor, action == ACT_LATER ? input->count : -input->count);
	} else {
		ListEvent event = list_input(&document->list, input);
		if (event == LIST_ACCEPTED)
			editor_run(editor, "open");
		return event != LIST_IGNORED;
	}
	return true;
}

static void draw_row(void *context, int index, bool is_chosen, Canvas row)
{
	const Editor *editor = context;
	const CampaignDocument *document = editor->document;
	const Chapter *chapter = campaign_row(document, index);
	bool selected =
		editor->vim.visual && rect_contains(editor_block(editor), (Point){0, index});
	int x = canvas_printf(row, 0, 0, "ui.faint", "%2d %s ", index + 1,
			      chapter_words[chapter->kind]);
	if (chapter->name || document->title)
		text_fit(row, x, 0, is_chosen ? "ui.strong" : "ui.text",
			 short_name(document, chapter));
	if (selected)
		canvas_tint(row, "ui.selection");
}

static void draw_level(const Level *level, Canvas pane)
{
	LevelState state = level_state_start(level);
	level_draw_heading(level, short_text(level->par ? "par %d" : "no par", level->par).text,
			   pane);
	level_board_picture(&state, 1, canvas_pane(pane, 0, 1, pane.width, pane.height - 1));
	level_state_free(&state);
}

static void draw_chosen(Editor *editor, Canvas pane)
{
	const CampaignDocument *document = editor->document;
	campaign_show(editor);
	bool title = !campaign_chosen(document)->name;
	char *advice = ui_expand(&editor->screen,
				 title ? title_advice
				       : "This file is missing or unfinished. {accept} opens it.");
	if (title && document->author)
		mem_replace(&advice, mem_format("By %s\n\n%s", document->author, advice));
	if (document->level)
		draw_level(document->level, pane);
	else if (document->scene)
		text_wrap(pane, "ui.text", document->scene);
	else
		text_wrap(pane, "ui.faint", advice);
	free(advice);
}

static void draw(Editor *editor, Canvas canvas)
{
	CampaignDocument *document = editor->document;
	Canvas body = canvas_inset(canvas, 1, 0);
	int rows = MIN(document->list.count, body.height / 3);
	Canvas list = canvas_pane(body, 0, 0, body.width, rows);
	Canvas box = canvas_pane(body, 0, rows, body.width, body.height - rows);
	if (body.width >= WIDE) {
		list = canvas_pane(body, 0, 1, LIST_WIDTH, body.height - 1);
		box = canvas_pane(body, LIST_WIDTH + 1, 0, body.width - LIST_WIDTH - 1,
				  body.height);
	}
	list_draw(&document->list, list, draw_row, editor);
	box = widget_box(box, "ui.line", campaign_chosen(document)->name);
	draw_chosen(editor, canvas_inset(box, 1, 0));
	editor->screen.hints =
		"{add-level} level  {add-scene} scene  {accept} edit  {later}{earlier} move  "
		"{remove} remove  {trial} play  {command}w save  {quit} leave";
}

static void tell_row(const void *document, Point at, FILE *out)
{
	const Chapter *chapter = campaign_row(document, at.y);
	fprintf(out, "%s, %s.", chapter_words[chapter->kind], short_name(document, chapter));
}

static void tell_chosen(Editor *editor, FILE *out)
{
	const CampaignDocument *document = editor->document;
	campaign_show(editor);
	const Level *level = document->level;
	if (level)
		fprintf(out, level->par ? "%s: %d by %d, par %d.\n" : "%s: %d by %d, no par.\n",
			level->title ? level->title : "No title", level->width, level->height,
			level->par);
	else if (document->scene)
		fprintf(out, "%s\n", document->scene);
	else if (campaign_chosen(document)->name)
		fputs("This file is missing or unfinished. :open opens it.\n", out);
	else if (document->author)
		fprintf(out, "By %s.\n", document->author);
}

static void resume(Editor *editor)
{
	forget_shown(editor->document);
}

const EditorKind campaign_editor = {
	.keys = &keys_campaign,
	.commands = campaign_editor_commands,
	.rules = "A campaign is a folder of levels and scenes, played in the order of this list. "
		 "{add-level} adds a level: a new one, or a copy of a file that you name. "
		 "{add-scene} adds a scene, which you type a line at a time. {accept} edits "
		 "either, and :par in a level records its par.",
	.makes_folder = true,
	.plays_saved = true,
	.open = open_document,
	.close = close_document,
	.write = write_document,
	.pack = pack,
	.unpack = unpack,
	.input = take_input,
	.draw = draw,
	.tell_tile = tell_row,
	.tell_rest = tell_chosen,
	.resume = resume,
	.chosen = chosen,
	.load = load,
	.store = store,
};
