/* What Morpheus does on the command line. */
#include "games/morpheus/morpheus.h"

#include "games/morpheus/format/check.h"
#include "games/morpheus/format/format.h"
#include "games/morpheus/format/meta.h"

void dream_check_path(const char *path, const Params *params, Diags *diags)
{
	Source source;
	Dream *dream = dream_read_file(&(Home){0}, path, &source, diags)
			       ? dream_check(&source, params_get(params, "strict"), diags)
			       : NULL;
	dream_free(dream);
	source_free(&source);
}

bool dream_show_command(const Call *call, Diags *diags)
{
	const Params *params = &call->options;
	Source source;
	Dream *dream = dream_read_file(&(Home){0}, call->arguments[0], &source, diags)
			       ? dream_read(&source, false, diags)
			       : NULL;
	source_free(&source);
	if (!dream)
		return false;
	if (params_get(params, "dot"))
		storymap_print_dot(dream, stdout);
	else if (params_get(params, "json"))
		storymap_print_json(dream, stdout);
	else
		storymap_print_text(dream, stdout);
	dream_free(dream);
	return true;
}
