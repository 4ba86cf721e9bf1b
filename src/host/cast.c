/* Writes a recording as an asciicast, version 2, which asciinema(1) and web pages can play. */
#include "host/watching.h"

#include <string.h>

#include "base/file.h"
#include "engine/play/embed.h"
#include "engine/report.h"

enum { WIDTH = 80, HEIGHT = 24, LAST_FRAME_MS = 2000 };

static void put_event(Millis at, const char *text, FILE *out)
{
	report_print(json_pack("[fso]", (double)at / 1000, "o", report_text(text)), out);
}

/* Writes only the rows that differ from `shown`, which it brings up to date. */
static void put_frame(Play *play, char *shown[HEIGHT], Millis at, FILE *out)
{
	const Theme *theme = &play->app->ui.theme;
	Surface surface = {0};
	play->screen.ops->draw(&play->screen, surface_begin(&surface, theme, WIDTH, HEIGHT));
	char *frame;
	char *changes = NULL;
	size_t size;
	FILE *stream = mem_stream(&frame, &size);
	surface_print(&surface, theme->depth, stream);
	fclose(stream);
	surface_free(&surface);

	char *rest = frame;
	for (int y = 0; y < HEIGHT; y++) {
		const char *row = strsep(&rest, "\n");
		if (!str_equal(row, shown[y]))
			mem_append(&changes, "\033[%dH\033[2K%s", y + 1, row);
		mem_replace(&shown[y], mem_string(row));
	}
	if (changes)
		put_event(at, changes, out);
	free(changes);
	free(frame);
}

static void put_game(Play *play, const Journal *journal, FILE *out)
{
	report_print(json_pack("{si si si so}", "version", 2, "width", WIDTH, "height", HEIGHT,
			       "title", report_text(journal->title)),
		     out);
	put_event(0, "\033[2J\033[?25l", out);
	char *shown[HEIGHT] = {0};
	Millis at = 0;
	for (int done = 0; done <= journal->count; done++) {
		at += done ? recording_pause(&journal->moves[done - 1]) : 0;
		embed_seek(play, done);
		put_frame(play, shown, at, out);
	}
	put_event(at + LAST_FRAME_MS, "\033[24H\033[?25h\r\n", out);
	for (int y = 0; y < HEIGHT; y++)
		free(shown[y]);
}

bool cast_write(App *app, const Recording *recording, const char *path, Diags *diags)
{
	if (app->home.kiosk)
		return diag_error(diags, (Place){0}, "this host exports no recordings");
	Play *play = embed_open(app, recording->game, journal_copy(&recording->journal),
				(PlayHost){0}, SEATING_WATCHER, recording->seat, diags);
	if (!play)
		return false;
	int pace = app->ui.pace;
	app->ui.pace = 0;
	/* It will be played on some other terminal, so what this one can do is beside the point. */
	Theme *theme = &app->ui.theme;
	Theme own = *theme;
	theme_adapt(theme, DEPTH_256, own.wants_ascii || params_get(&app->options, "ascii"));
	theme->lean = false;
	theme->painted = !theme->ascii && !theme->wants_mono;
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	put_game(play, &recording->journal, out);
	fclose(out);
	app->ui.pace = pace;
	*theme = own;
	theme_adapt(theme, own.depth, own.ascii);
	embed_close(&play);

	bool written = str_equal(path, "-") ? fputs(text, stdout) >= 0
					    : file_write(path, text, size, diags);
	free(text);
	return written;
}
