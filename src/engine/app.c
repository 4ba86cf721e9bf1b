#include "engine/app.h"

bool app_edit_outside(App *app, Place place, Diags *diags)
{
	if (app->home.kiosk)
		return diag_error(diags, (Place){0}, "this host runs no outside editor");
	mem_replace(&app->outside_file, path_resolve(place.file));
	app->outside_line = place.line;
	return true;
}

void app_complain(App *app, Diags *diags)
{
	const Diag *worst = diags_worst(diags);
	if (worst)
		ui_complain(&app->ui, "%s", worst->text);
	diags_free(diags);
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
	Diags ignored = {0};
	records_add(&app->records, RECORD_TIPS, name, (Outcome){0}, &ignored);
	diags_free(&ignored);
}
