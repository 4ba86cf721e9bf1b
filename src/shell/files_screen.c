/* All that the player has stored, largest first, so that they can delete some and make room. */
#include "shell/screens.h"

#include <string.h>

#include "base/quota.h"
#include "ui/widgets.h"

enum { FIGURE_WIDTH = 9, KIB = 1024 };

typedef struct {
	Chooser chooser;
	Usage usage;
} FilesScreen;

static int compare_sizes(const void *left, const void *right)
{
	const OwnFile *a = left;
	const OwnFile *b = right;
	return a->size != b->size ? (a->size < b->size) - (a->size > b->size)
				  : strcmp(a->path, b->path);
}

static void refresh(Chooser *chooser)
{
	const Home *home = &chooser->app->home;
	Usage *usage = &((FilesScreen *)chooser)->usage;
	usage_free(usage);
	*usage = quota_measure(home);
	chooser->list.count = usage->count;
	chooser->list.chosen = clamp(chooser->list.chosen, 0, usage->count - 1);
	if (usage->count)
		qsort(usage->files, (size_t)usage->count, sizeof(OwnFile), compare_sizes);
	int size = snprintf(chooser->status, SENTENCE_SIZE, "%zu KiB",
			    (usage->content + usage->progress) / KIB);
	if (home->kiosk)
		snprintf(chooser->status + size, (size_t)(SENTENCE_SIZE - size), " of %zu",
			 home->quota / KIB);
}

/* With its folder, which says what kind of file it is: "maps/mine.csv". */
static const char *short_name(const char *path)
{
	const char *name = path_base(path) - 1;
	while (name > path && name[-1] != '/')
		name--;
	return name;
}

static ChooserRow describe(Chooser *chooser, int index)
{
	const OwnFile *file = &((FilesScreen *)chooser)->usage.files[index];
	return (ChooserRow){mem_string(short_name(file->path)),
			    .value = mem_format("%zu KiB", (file->size + KIB - 1) / KIB)};
}

static void draw_row(void *chooser, int index, bool chosen, Canvas canvas)
{
	ChooserRow row = describe(chooser, index);
	canvas_printf(canvas, 0, 0, "ui.faint", "%*s", FIGURE_WIDTH, row.value);
	text_fit(canvas, FIGURE_WIDTH + 2, 0, chosen ? "ui.chosen" : "ui.text", row.label);
	chooser_row_free(&row);
}

static void draw(Screen *screen, Canvas canvas)
{
	Canvas rest = chooser_draw((Chooser *)screen, canvas, canvas.width, draw_row);
	if (!((Chooser *)screen)->list.count)
		text_fit(rest, 0, 0, "ui.faint", "You have stored nothing yet.");
}

static const char *chosen_path(const Chooser *chooser)
{
	return ((const FilesScreen *)chooser)->usage.files[chooser->list.chosen].path;
}

static void answer_delete(Screen *screen, const char *answer)
{
	Chooser *chooser = (Chooser *)screen;
	Diags diags = {0};
	if (*answer == 'y' && quota_remove(&chooser->app->home, chosen_path(chooser), &diags))
		ui_say(screen->ui, "Deleted.");
	app_complain(chooser->app, &diags);
	refresh(chooser);
}

static bool take_input(Screen *screen, const Input *input)
{
	Chooser *chooser = (Chooser *)screen;
	ListEvent event = list_input(&chooser->list, input);
	if (event == LIST_ACCEPTED || (input->key.code == K_DELETE && chooser->list.count)) {
		char *question =
			mem_format("Delete %s for good? (y/n)", short_name(chosen_path(chooser)));
		question_choose(screen, question, "yn", answer_delete);
		free(question);
	}
	return event != LIST_IGNORED;
}

static void release(Screen *screen)
{
	usage_free(&((FilesScreen *)screen)->usage);
}

void files_screen_open(App *app)
{
	static const ChooserKind kind = {{draw, take_input, .release = release}, .row = describe};
	Chooser *chooser = &NEW(FilesScreen)->chooser;
	chooser->screen = (Screen){
		.hints = "{accept} delete  {up}{down} choose  {back} back",
		.rules = "These are the files that you have made, your games in progress (.save), "
			 "your unsaved edits (.draft), your records and your settings. A deleted "
			 "file can't be brought back.",
	};
	chooser_push(app, chooser, &kind, "Your files");
	refresh(chooser);
}
