/* After any run of frames, the terminal shows the very cells and styles that the views drew. */
#include "support/driver.h"
#include "support/sample.h"
#include "support/test.h"

static Color color_of(const VTermColor *color)
{
	return VTERM_COLOR_IS_DEFAULT_FG(color) || VTERM_COLOR_IS_DEFAULT_BG(color)
		       ? COLOR_DEFAULT
		       : color->indexed.idx;
}

static bool shows(Pty *pty, const Surface *surface)
{
	for (int i = 0; i < surface->width * surface->height; i++) {
		const Cell *cell = &surface->cells[i];
		VTermScreenCell shown;
		vterm_screen_get_cell(vterm_obtain_screen(pty->vterm),
				      (VTermPos){i / surface->width, i % surface->width}, &shown);
		bool reverse = cell->style.attrs & ATTR_REVERSE;
		bool bold = cell->style.attrs & ATTR_BOLD;
		bool inked = cell->code != ' ' || reverse;
		if (MAX(shown.chars[0], ' ') != cell->code ||
		    color_of(&shown.bg) != cell->style.bg || shown.attrs.reverse != reverse ||
		    (inked && (color_of(&shown.fg) != cell->style.fg || shown.attrs.bold != bold)))
			return false;
	}
	return true;
}

static void set_detail(const char *player)
{
	Home home;
	home_open(&home, player);
	assert_true(settings_store(&home, SETTINGS_SECTION, "detail", "full", &(Diags){0}));
	home_close(&home);
}

TEST(terminal_shows_the_colours_that_were_drawn)
{
	const char *themes[] = {"default", "light"};
	for (int i = 0; i < COUNT(themes) * sample_count; i++) {
		const Sample *sample = &samples[i / COUNT(themes)];
		const char *options =
			keep(mem_format("--theme %s --player p%d", themes[i % COUNT(themes)], i));
		for (int twin = 0; twin < 2; twin++)
			set_detail(keep(mem_format("p%d%s", i, twin ? "-twin" : "")));
		Driver *driver = driver_start(
			keep(mem_format("--seed 1 %s-twin %s", options, sample->arguments)));
		Pty *pty = sample_start(sample, options);
		driver_settle(driver);
		for (const char *key = sample->editor ? "jlk??" : "??"; *key; key++) {
			pty_await(pty, shows(pty, &driver->surface));
			pty_send(pty, (char[]){*key, '\0'});
			driver_type(driver, (char[]){*key, '\0'}, false);
		}
		pty_await(pty, shows(pty, &driver->surface));
		pty_stop(pty);
		driver_stop(driver);
	}
}
