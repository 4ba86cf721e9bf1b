/* parlor check: every fault of every file. */
#include "cli/commands.h"
#include "engine/report.h"
#include "run/run.h"
#include "shell/games.h"
#include "ui/theme_file.h"

static void check_ini(const Home *home, const Source *source, Diags *diags)
{
	if (settings_recognize(source)) {
		Settings settings = {0};
		settings_read(&settings, source, diags);
		const char *name = settings_get(&settings, SETTING_THEME);
		Diags faults = {0};
		Theme theme = theme_load(home, str_among(name, "auto") ? NULL : name, &faults);
		if (diags_errors(&faults))
			diag_error(diags, (Place){source->name, settings.theme_line, 1},
				   "the theme won't load: %s", diags_worst(&faults)->message);
		theme_free(&theme);
		diags_free(&faults);
		settings_free(&settings);
	} else {
		Theme theme = theme_read(home, source, diags);
		theme_free(&theme);
	}
}

static void check_path(const Home *home, const char *path, const Params *params, Diags *diags)
{
	char *pack = run_pack_of(path);
	path = pack ? pack : path;
	bool ini = !pack && str_among(path_extension(path), ".ini");
	const Game *game = ini ? NULL : games_detect(home, path, diags);
	Source source = {0};
	if (game && game->check) {
		game->check(path, params, diags);
	} else if (game && source_read(&source, path, diags)) {
		void *content = game->rules->load(&source, params, diags);
		if (content)
			game->rules->unload(content);
	} else if (ini && source_read(&source, path, diags)) {
		check_ini(home, &source, diags);
	}
	free(pack);
	source_free(&source);
}

static void print_verdict(const char *path, const Diags *diags, bool json)
{
	int errors = diags_errors(diags);
	int warnings = diags->found[DIAG_WARNING];
	if (json) {
		json_t *faults = json_array();
		for (int i = 0; i < diags->count; i++)
			json_array_append_new(faults, report_text(diags->items[i].text));
		report_print(json_pack("{so sb si si so}", "file", report_text(path), "sound",
				       !errors, "errors", errors, "warnings", warnings, "faults",
				       faults),
			     stdout);
		return;
	}
	char *tally = diags_tally(diags);
	plain_say("%s: %s", path, tally ? tally : "ok");
	free(tally);
	fflush(stdout);
}

bool cli_check(const Call *call, Diags *diags)
{
	Home home;
	home_open(&home, params_get(&call->options, "player"));
	bool sound = true;
	for (int i = 0; i < call->count; i++) {
		Call one = *call;
		one.options = (Params){0};
		params_merge(&one.options, &call->options);
		char *path = content_locate(&one, call->arguments[i], diags);
		if (path)
			check_path(&home, path, &one.options, diags);
		params_free(&one.options);
		free(path);
		diags_print(diags, DIAG_NOTE, stderr);
		print_verdict(call->arguments[i], diags, params_get(&call->options, "json"));
		sound = sound && !diags_errors(diags);
		diags_free(diags);
	}
	home_close(&home);
	return sound;
}
