#include <math.h>

#include "support/test.h"
#include "ui/theme.h"
#include "ui/theme_file.h"

typedef struct {
	double v[3];
} Triple;

static Theme load(const char *name, Diags *diags)
{
	Home home;
	home_open(&home, NULL);
	Theme theme = theme_load(&home, name, diags);
	home_close(&home);
	theme_adapt(&theme, DEPTH_DIRECT, false);
	return theme;
}

static Strings all_names(void)
{
	Home home;
	home_open(&home, NULL);
	Strings names = theme_names(&home);
	home_close(&home);
	assert_true(names.count >= 6);
	return names;
}

/* A palette colour in linear light. The terminal's own are taken to be grey on black. */
static Triple light_of(const Theme *theme, const char *name, ColorDepth depth)
{
	Color color = theme_color(theme, name, depth);
	int rgb = color != COLOR_DEFAULT      ? color_rgb(color)
		  : strcmp(name, "text") == 0 ? 0xd0d0d0
					      : 0;
	Triple light;
	for (int i = 0; i < 3; i++) {
		double part = (rgb >> (16 - 8 * i) & 0xff) / 255.0;
		light.v[i] = part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4);
	}
	return light;
}

static Triple transform(const double matrix[3][3], Triple from)
{
	Triple to = {{0}};
	for (int i = 0; i < 3; i++)
		for (int j = 0; j < 3; j++)
			to.v[i] += matrix[i][j] * fmin(fmax(from.v[j], 0), 1);
	return to;
}

/* To CIE XYZ, each part as a share of white's. */
static const double to_xyz[3][3] = {
	{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};

/* As the Web Content Accessibility Guidelines measure it: from 1 to 21. */
static double contrast(Triple a, Triple b)
{
	double ratio = (transform(to_xyz, a).v[1] + 0.05) / (transform(to_xyz, b).v[1] + 0.05);
	return fmax(ratio, 1 / ratio);
}

/* The distance in CIE Lab, where about 2 is just noticeable. */
static double difference(Triple a, Triple b)
{
	double d[3];
	for (int i = 0; i < 3; i++)
		d[i] = cbrt(transform(to_xyz, a).v[i]) - cbrt(transform(to_xyz, b).v[i]);
	return hypot(116 * d[1], hypot(500 * (d[0] - d[1]), 200 * (d[1] - d[2])));
}

TEST(themes_are_sound_and_fit_every_depth)
{
	static const Color highest[] = {COLOR_DEFAULT, 7, 15, 255, COLOR_RGB | 0xffffff};
	Strings names = all_names();
	for (int i = 0; i < names.count; i++) {
		Diags diags = {0};
		Theme theme = load(names.items[i], &diags);
		if (diags.count)
			FAIL("%s", diags.items->text);
		assert_non_null(theme.description);
		for (ColorDepth depth = DEPTH_NONE; depth <= DEPTH_DIRECT; depth++) {
			theme_adapt(&theme, depth, true);
			for (const Role *role = theme.roles; role < theme.roles + theme.role_count;
			     role++) {
				assert_true(MAX(role->style.fg, role->style.bg) <= highest[depth]);
				for (int frame = 0; frame < role->unicode.count; frame++)
					if (*theme_glyph(&theme, role->name, frame) & 0x80)
						FAIL("%s has no ASCII glyph", role->name);
			}
		}
		theme_free(&theme);
	}
	strings_free(&names);
}

TEST(themes_keep_their_words_readable)
{
	const char *inks[] = {"text", "bright", "faint", "accent", "second",
			      "good", "warn",   "bad",   "warm"};
	Strings names = all_names();
	for (int i = 0; i < names.count; i++) {
		Theme theme = load(names.items[i], &(Diags){0});
		double least = strcmp(names.items[i], "contrast") == 0 ? 7 : 3.5;
		for (ColorDepth depth = DEPTH_256; depth <= DEPTH_DIRECT; depth++)
			for (int j = 0; j < COUNT(inks); j++)
				/* The terminal's own ink is its own affair. */
				if (theme_color(&theme, inks[j], depth) != COLOR_DEFAULT &&
				    contrast(light_of(&theme, inks[j], depth),
					     light_of(&theme, "background", depth)) < least)
					FAIL("%s is hard to read in %s", inks[j], names.items[i]);
		theme_free(&theme);
	}
	strings_free(&names);
}

/* The least difference among the first `count` names, to full sight and to each dichromacy. */
static double closest_pair(const Theme *theme, const char *const *names, int count)
{
	/* Machado, Oliveira and Fernandes's model, at full severity. */
	static const double eyes[][3][3] = {
		{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
		{{0.152286, 1.052583, -0.204868},
		 {0.114503, 0.786281, 0.099216},
		 {-0.003882, -0.048116, 1.051998}},
		{{0.367322, 0.860646, -0.227968},
		 {0.280085, 0.672501, 0.047413},
		 {-0.011820, 0.042940, 0.968881}},
		{{1.255528, -0.076749, -0.178779},
		 {-0.078411, 0.930809, 0.147602},
		 {0.004733, 0.691367, 0.303900}},
	};
	double least = INFINITY;
	for (int eye = 0; eye < COUNT(eyes); eye++)
		for (int i = 0; i < count; i++)
			for (int j = 0; j < i; j++)
				least = fmin(
					least,
					difference(transform(eyes[eye],
							     light_of(theme, names[i], DEPTH_256)),
						   transform(eyes[eye], light_of(theme, names[j],
										 DEPTH_256))));
	return least;
}

TEST(themes_include_one_whose_colours_stay_apart_without_a_cone)
{
	const char *meanings[] = {"good", "bad", "warn", "accent", "second", "warm"};
	const char *teams[15];
	for (int i = 0; i < COUNT(teams); i++)
		teams[i] = keep(mem_format("team%d", i + 1));
	Theme safe = load("colorblind", &(Diags){0});
	assert_true(closest_pair(&safe, meanings, COUNT(meanings)) > 25);
	assert_true(closest_pair(&safe, teams, 6) > 25);
	assert_true(closest_pair(&safe, teams, COUNT(teams)) > 12);
	theme_free(&safe);

	/* The measure has teeth: colours chosen for full sight fail it. */
	Theme usual = load("default", &(Diags){0});
	assert_true(closest_pair(&usual, teams, 6) < 25);
	theme_free(&usual);
}

TEST(themes_inherit_and_pass_over_faulty_lines)
{
	write_text(".local/share/parlor/themes/light.ini",
		   "[theme]\ninherit = light\n[palette]\naccent = #123456\n"
		   "[ui]\ntitel = red\ngood = redd\npointer.glyph = >>\nstar.glyph = +\n");
	Diags diags = {0};
	Theme theme = load("light", &diags);
	assert_int_equal(theme_style(&theme, "ui.title").fg, COLOR_RGB | 0x123456);
	assert_int_equal(theme_style(&theme, "ui.screen").bg, COLOR_RGB | 0xffffff);
	assert_int_equal(theme_style(&theme, "ui.good").fg, COLOR_RGB | 0x008700);
	assert_string_equal(theme_glyph(&theme, "ui.star", 0), "+");
	assert_diag(&diags,
		    "light.ini:6:1: error: there is no role ui.titel; did you mean ui.title?");
	assert_diag(&diags, "light.ini:7:1: error: \"redd\" is no colour");
	assert_diag(&diags, "light.ini:8:1: error: \">>\" must be 1 column wide");
	theme_free(&theme);
	diags_free(&diags);
}

TEST(themes_that_inherit_in_a_circle_are_refused)
{
	write_text("a.ini", "[theme]\ninherit = b.ini\n");
	write_text("b.ini", "[theme]\ninherit = a.ini\n");
	Ran ran = run_shell("parlor check a.ini");
	assert_int_equal(ran.status, 1);
	assert_contains(ran.err, "b.ini:2:1: error: themes inherit in a circle");
}

TEST(themes_include_one_for_a_background_that_is_not_known)
{
	const char *inks[] = {"faint", "accent", "second", "good",   "warn",
			      "bad",   "warm",   "cool",   "shade1", "shade2"};
	Theme theme = load("either", &(Diags){0});
	for (int i = 0; i < COUNT(inks); i++) {
		Triple light = light_of(&theme, inks[i], DEPTH_256);
		if (contrast(light, light_of(&theme, "#000000", DEPTH_256)) < 3.5 ||
		    contrast(light, light_of(&theme, "#ffffff", DEPTH_256)) < 3.5)
			FAIL("%s is hard to read on black or on white", inks[i]);
	}
	theme_free(&theme);
}
