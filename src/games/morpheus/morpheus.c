#include "games/morpheus/morpheus.h"

#include "games/morpheus/catalog.h"
#include "games/morpheus/editor/editor.h"
#include "games/morpheus/format/check.h"
#include "games/morpheus/format/format.h"
#include "games/morpheus/format/storymap.h"
#include "games/morpheus/rules/rules.h"
#include "games/morpheus/view/bookmarks.h"
#include "games/morpheus/view/cover.h"
#include "games/morpheus/view/view.h"

static bool recognize(const Source *source, const char *text)
{
	(void)source;
	return text && dream_recognize(text);
}

static void check(const char *path, const Params *params, Diags *diags)
{
	Source source;
	if (!source_read(&source, path, diags))
		return;
	Dream *dream = dream_check(&source, params_get(params, "strict"), diags);
	if (dream)
		dream_free(dream);
	source_free(&source);
}

static bool show(const Source *source, const Params *params, FILE *out, Diags *diags)
{
	Dream *dream = dream_read(source, false, diags);
	if (!dream)
		return false;
	if (params_get(params, "dot"))
		storymap_print_dot(dream, out);
	else if (params_get(params, "json"))
		storymap_print_json(dream, out);
	else
		storymap_print_text(dream, out);
	dream_free(dream);
	return true;
}

static const KeyTable *const other_keys[] = {&keys_bookmarks, &keys_dream_editor, NULL};

const Game morpheus_game = {
	.name = "morpheus",
	.title = "Morpheus",
	.tagline =
		"Dream your way through a story with just four words: attack, run, ignore, talk.",
	.noun = "dream",
	.folder = "cartridges",
	.extensions = ".dream",
	.rules = &dream_rules,
	.view = &dream_view,
	.other_keys = other_keys,
	.options = "from",
	.tags = "Endings",
	.chosen_by_name = true,
	.recognize = recognize,
	.list = dream_catalog_list,
	.preview = cover_draw_sampler,
	.edit = dream_editor_open,
	.check = check,
	.show = show,
};
