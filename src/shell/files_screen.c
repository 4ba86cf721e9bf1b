/* All that the player has stored, largest first, so that they can delete some and make room. */
#include "shell/screens.h"

#include <stdlib.h>
#include <string.h>

#include "base/quota.h"
#include "ui/list.h"
#include "ui/widgets.h"

enum { PAGE_WIDTH = 100, FIGURE_WIDTH = 10, KIB = 1024 };

typedef struct {
	Screen screen;
	App *app;
	Usage usage;
	List list;
} FilesScreen;

static int compare_sizes(const void *left, const void *right)
{
	const OwnFile *a = left;
	const OwnFile *b = right;
	return a->size != b->size ? (a->size < b->size) - (a->size > b->size)
				  : strcmp(a->path, b->path);
}

static void refresh(FilesScreen *self)
{
	usage_free(&self->usage);
	self->usage = quota_measure(&self->app->home);
	self->list.count = self->usage.count;
	if (self->usage.count)
		qsort(self->usage.files, (size_t)self->usage.count, sizeof(OwnFile), compare_sizes);
}

/* With its folder, which says what kind of file it is: "maps/mine.csv". */
static const char *short_name(const char *path)
{
	const char *name = path_base(path) - 1;
	while (name > path && name[-1] != '/')
		name--;
	return name;
}

static void draw_row(void *context, int index, bool chosen, Canvas row)
{
	const OwnFile *file = &((const FilesScreen *)context)->usage.files[index];
	canvas_printf(row, 0, 0, "ui.faint", "%5zu KiB", (file->size + KIB - 1) / KIB);
	text_fit(row, FIGURE_WIDTH + 1, 0, chosen ? "ui.chosen" : "ui.text",
		 short_name(file->path));
}

static void draw(Screen *screen, Canvas canvas)
{
	FilesScreen *self = (FilesScreen *)screen;
	const Home *home = &self->app->home;
	char *status = mem_format("%zu KiB", (self->usage.content + self->usage.progress) / KIB);
	if (home->kiosk)
		mem_replace(&status, mem_format("%s of %zu", status, home->quota / KIB));
	Canvas body = widget_header(canvas_centered(canvas, PAGE_WIDTH, canvas.height),
				    "Your files", status);
	free(status);
	body = canvas_pane(body, 1, 1, body.width - 2, body.height - 1);
	list_draw(&self->list, body, draw_row, self);
	if (!self->list.count)
		text_fit(body, 2, 0, "ui.faint", "You have stored nothing yet.");
}

static void answer_delete(Screen *screen, const char *answer)
{
	FilesScreen *self = (FilesScreen *)screen;
	Diags diags = {0};
	if (*answer == 'y' &&
	    quota_remove(&self->app->home, self->usage.files[self->list.chosen].path, &diags))
		ui_say(screen->ui, "Deleted.");
	app_complain(self->app, &diags);
	refresh(self);
	self->list.chosen = clamp(self->list.chosen, 0, self->list.count - 1);
}

static bool take_input(Screen *screen, const Input *input)
{
	FilesScreen *self = (FilesScreen *)screen;
	ListEvent event = list_input(&self->list, input);
	if (event == LIST_ACCEPTED || (input->key.code == K_DELETE && self->list.count)) {
		char *question = mem_format("Delete %s for good? (y/n)",
					    short_name(self->usage.files[self->list.chosen].path));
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
	static const ScreenOps ops = {.draw = draw, .input = take_input, .release = release};
	FilesScreen *self = NEW(FilesScreen);
	self->app = app;
	self->screen = (Screen){
		.ops = &ops,
		.keys = {&keys_paging},
		.hints = "{accept} delete  {up}{down} choose  {back} back",
		.rules = "These are the files that you have made, your games in progress (.save), "
			 "your unsaved edits (.draft), your records and your settings. A deleted "
			 "file "
			 "can't be brought back.",
	};
	refresh(self);
	ui_push(&app->ui, &self->screen);
}
