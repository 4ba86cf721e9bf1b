#include "engine/app.h"

bool app_edit_outside(App *app, Place place, Diags *diags)
{
	if (app->home.kiosk)
		return diag_error(diags, (Place){0}, "this host runs no outside editor");
	if (home_is_on_shelf(&app->home, place.file))
		return diag_error(diags, (Place){0}, "this is published; copy it to edit it");
	mem_replace(&app->outside_file, path_resolve(place.file));
	app->outside_line = place.line;
	return true;
}

Graves app_graves(const App *app, const char *game, int place)
{
	const Observer *host = &app->observer;
	return host->graves && place ? host->graves(host->context, game, place) : (Graves){0};
}

void app_complain(App *app, Diags *diags)
{
	const Diag *worst = diags_worst(diags);
	/* On the program's own screen, a fault that is in no file needs no "parlor: error:". */
	if (worst)
		ui_complain(&app->ui, "%s",
			    str_starts(worst->text, "parlor: ") ? worst->message : worst->text);
	diags_free(diags);
}

void app_warn_of_guess(App *app, const Source *source, const Diags *diags)
{
	const Diag *guess = source_guess_among(diags);
	if (guess)
		ui_complain(&app->ui, "%s: %s", path_base(source->name), guess->message);
}

void app_note_loss(App *app, const char *what, const char *why)
{
	diag_warning(&app->losses, (Place){0}, "%s is not saved: %s", what, why);
	ui_complain(&app->ui, "%s is not saved: %s", what, why);
}

void app_tip(App *app, const Screen *screen, const char *name, const char *text)
{
	if (app->ui.message || records_find(&app->records, RECORD_TIPS, name))
		return;
	ui_advise(screen, text);
	records_add(&app->records, (RecordLine){.game = RECORD_TIPS, .key = name}, DIAGS_IGNORED);
}
