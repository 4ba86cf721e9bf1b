#include "engine/setup/content.h"

#include "engine/setup/setup.h"

char *setup_generated_key(const Game *game)
{
	return mem_format("generated/%s", game->name);
}

void setup_content_list(SetupContent *content, App *app, const Game *game, const Entry *wanted)
{
	Catalog *offers = &content->offers;
	catalog_close(offers);
	*offers = (Catalog){.app = app, .game = game};
	if (game->generate)
		catalog_add(offers, NULL, NULL)->key = setup_generated_key(game);
	Catalog all = game->begin ? (Catalog){0} : catalog_open(app, game);
	for (int i = 0; i < all.count; i++)
		if (all.entries[i].path && !all.entries[i].open)
			*catalog_add(offers, NULL, NULL) = entry_copy(&all.entries[i]);
	catalog_close(&all);

	char *key = twists_key(NULL, 0, wanted->key);
	int at = 0;
	while (key && at < offers->count && !str_equal(offers->entries[at].key, key))
		at++;
	free(key);
	content->chosen = at;
	if (at == offers->count)
		*catalog_add(offers, NULL, NULL) = entry_copy(wanted);
	else if (!setup_content_is_new(content))
		params_merge(&offers->entries[at].params, &wanted->params);
}

static void forget(SetupContent *content)
{
	source_free(&content->source);
	diags_free(&content->faults);
}

/* The set-up is left out, because the one that suited other content may not suit this. */
void setup_content_open(SetupContent *content)
{
	const Game *game = content->offers.game;
	Diags *faults = &content->faults;
	Params params = {0};
	params_merge(&params, &setup_content_entry(content)->params);
	for (const SetupField *field = game->fields; field && field->option.name; field++)
		params_set(&params, field->option.name, NULL);
	if (diags_errors(faults) ||
	    !match_start(&content->match, game->rules, &content->source, &params, faults))
		content->fault =
			mem_string(setup_content_is_new(content) ? diags_worst(faults)->message
								 : diags_worst(faults)->text);
	params_free(&params);
}

void setup_content_reset(SetupContent *content)
{
	forget(content);
	match_close(&content->match);
	mem_replace(&content->fault, NULL);
	if (setup_content_is_new(content))
		return;
	game_read_entry(content->offers.game, &content->offers.app->home,
			setup_content_entry(content), &content->source, &content->faults);
	setup_content_open(content);
}

void setup_content_generate(void *data, Work *work)
{
	SetupContent *content = data;
	forget(content);
	game_generate(content->offers.game, content->seed, &content->recipe, work, &content->source,
		      &content->faults);
}

void setup_content_free(SetupContent *content)
{
	forget(content);
	match_close(&content->match);
	catalog_close(&content->offers);
	params_free(&content->recipe);
	free(content->fault);
}
