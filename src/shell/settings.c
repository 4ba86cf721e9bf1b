#include "shell/settings.h"

#include <string.h>

#include "base/file.h"
#include "base/inifile.h"
#include "base/nearest.h"
#include "base/quota.h"
#include "shell/bindings.h"

const Setting setting_table[SETTING_COUNT] = {
	{"theme", "Theme", NULL, "auto follows your terminal's background."},
	{"glyphs", "Glyphs", "auto unicode ascii cjk",
	 "auto draws in Unicode where your locale is UTF-8. cjk is for terminals whose lines and "
	 "arrows are two columns wide."},
	{"detail", "Detail", "auto full lean",
	 "full paints the boards. lean draws them in lines, and sends little. auto is full until "
	 "the link proves slow."},
	{"animation", "Animation", "normal fast none slow", "Any key skips an animation."},
	{"mouse", "Mouse", "on off", "With it off, your terminal selects text as usual."},
	{"keyboard", "Keyboard", KEYBOARDS, "Keeps the six keys round S in their places."},
	{"vim", "Vim keys", "off on", "The editors take vim's keys in place of the games' own."},
};

static const char *const defaults[SETTING_COUNT] = {"auto", "auto",   "auto", "normal",
						    "on",   "qwerty", "off"};

static void read_display(Settings *settings, IniEntry *entry, Diags *diags)
{
	/* inih leaves a comment that starts with # in the value. */
	char *comment = strstr(entry->value, " #");
	if (comment)
		*comment = '\0';
	char *value = str_trim(entry->value);

	Nearest nearest = {.word = entry->key};
	for (int i = 0; i < SETTING_COUNT; i++) {
		const Setting *setting = &setting_table[i];
		nearest_offer(&nearest, setting->name);
		if (!str_equal(setting->name, entry->key))
			continue;
		if (i == SETTING_THEME)
			settings->theme_line = entry->place.line;
		if (!setting->choices)
			params_set(&settings->display, setting->name, *value ? value : NULL);
		else if (str_among(value, setting->choices))
			params_set(&settings->display, setting->name, str_lower(value));
		else
			diag_error(diags, entry->place, "%s takes one of: %s; not \"%s\"",
				   setting->name, setting->choices, value);
		return;
	}
	diag_error(diags, entry->place, "there is no setting \"%s\"; %s", entry->key,
		   nearest_advice(&nearest, "parlor-files(5) lists them"));
}

static void read_vim(Settings *settings, const IniEntry *entry, Diags *diags)
{
	if (str_among(entry->key, "nnoremap vnoremap noremap set"))
		PUSH(settings->vim.items, settings->vim.count,
		     mem_format("%s %s", entry->key, entry->literal));
	else
		diag_error(
			diags, entry->place,
			"[vim] takes nnoremap, vnoremap, noremap and set, as in: nnoremap = Q r#l");
}

void settings_read(Settings *settings, const Source *source, Diags *diags)
{
	IniFile file = inifile_read(source, diags);
	for (int i = 0; i < file.count; i++) {
		IniEntry *entry = &file.entries[i];
		if (str_starts(entry->section, KEYS_SECTION))
			bindings_set(&settings->rebound, entry->section + strlen(KEYS_SECTION),
				     entry->key, entry->value, entry->place, diags);
		else if (str_equal(entry->section, "vim"))
			read_vim(settings, entry, diags);
		else if (!*entry->section || str_equal(entry->section, SETTINGS_SECTION))
			read_display(settings, entry, diags);
		else
			diag_error(
				diags, entry->place,
				"there is no section [%s]; write [display], [vim] or [keys.TABLE]",
				entry->section);
	}
	/* Only now, since two keys may be swapped one line at a time. */
	for (int i = 0; i < file.count && diags->found[DIAG_WARNING] < DIAGS_KEPT; i++) {
		const IniEntry *entry = &file.entries[i];
		if (str_starts(entry->section, KEYS_SECTION))
			bindings_check(&settings->rebound, entry->section + strlen(KEYS_SECTION),
				       entry->key, entry->place, diags);
	}
	inifile_free(&file);
}

static char *settings_path(const Home *home)
{
	return path_join(home->config, "config.ini");
}

void settings_load(Settings *settings, const Home *home, Diags *diags)
{
	char *path = settings_path(home);
	Source source;
	if (path_exists(path) && source_read(&source, path, diags)) {
		settings_read(settings, &source, diags);
		source_free(&source);
	}
	free(path);
}

void settings_free(Settings *settings)
{
	params_free(&settings->display);
	params_free(&settings->rebound);
	strings_free(&settings->vim);
}

const char *settings_get(const Settings *settings, int setting)
{
	const char *value = params_get(&settings->display, setting_table[setting].name);
	return value ? value : defaults[setting];
}

bool settings_store(const Home *home, const char *section, const char *key, const char *value,
		    Diags *diags)
{
	char *path = settings_path(home);
	Source source = {0};
	char *text = NULL;
	if (!path_exists(path))
		text = mem_string("# parlor's settings: see parlor-files(5).\n");
	else if (source_read(&source, path, diags))
		text = source_text(&source, diags);
	if (text)
		mem_replace(&text, inifile_set(text, section, key, value));

	bool stored = text && quota_allows(home, path, strlen(text), diags) &&
		      file_make_folders(path, FOLDER_PRIVATE, diags) &&
		      file_write(path, text, strlen(text), diags);
	source_free(&source);
	free(text);
	free(path);
	return stored;
}

bool settings_recognize(const Source *source)
{
	IniFile file = inifile_read(source, DIAGS_IGNORED);
	bool found = str_equal(path_base(source->name), "config.ini");
	for (int i = 0; i < file.count; i++)
		found = found || str_among(file.entries[i].section, SETTINGS_SECTION " vim") ||
			str_starts(file.entries[i].section, KEYS_SECTION);
	inifile_free(&file);
	return found;
}
