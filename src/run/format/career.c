#include "run/format/career.h"

#include "engine/store/save.h"
#include "run/rules/moves.h"

static void list_items(const Pack *pack, int origin, const char *kind, CodexEntry **list,
		       int *count)
{
	for (const Item *item = pack->items; item < pack->items + pack->item_count; item++)
		if (item->origin == origin)
			PUSH(*list, *count, (CodexEntry){kind, &item->label});
}

CodexEntry *codex_list(const Pack *pack)
{
	CodexEntry *list = NULL;
	int count = 0;
	list_items(pack, FOUND_CHARACTER, "character", &list, &count);
	for (int i = 0; i < pack->keeper_count; i++)
		PUSH(list, count, (CodexEntry){"keeper", &pack->keepers[i].item.label});
	list_items(pack, FOUND_RELIC, "relic", &list, &count);
	list_items(pack, FOUND_TOOL, "tool", &list, &count);
	for (int i = 0; i < pack->breed_count; i++)
		PUSH(list, count, (CodexEntry){"wanderer", &pack->breeds[i].label});
	for (int i = 0; i < pack->kind_count; i++)
		PUSH(list, count, (CodexEntry){"floor", &pack->kinds[i].item.label});
	for (const Terrain *one = pack->terrains; one < pack->terrains + pack->terrain_count; one++)
		if (terrain_is_notable(one))
			PUSH(list, count, (CodexEntry){"terrain", &one->label});
	PUSH(list, count, (CodexEntry){0});
	return list;
}

static const json_t *find(const Career *career, const char *kind, const char *name)
{
	char *mark = path_join(kind, name);
	const json_t *found = json_object_get(career->marks, mark);
	free(mark);
	return found;
}

bool career_has(const Career *career, const char *kind, const char *name)
{
	return find(career, kind, name);
}

bool career_is_new(const Career *career, const char *kind, const char *name)
{
	return json_is_true(find(career, kind, name));
}

/* A mark that is new goes in `firsts` too, unless that is NULL. */
static void mark(Career *career, const char *kind, const char *name, json_t *firsts)
{
	if (!name || career_has(career, kind, name))
		return;
	char *text = path_join(kind, name);
	json_object_set_new(career->marks, text, json_false());
	json_array_append_new(firsts, json_string(text));
	free(text);
}

json_t *career_add(Career *career, const RunState *state)
{
	const Pack *pack = &state->descent->pack;
	json_t *firsts = json_array();
	CodexEntry *list = codex_list(pack);
	for (const CodexEntry *entry = list; state->character && entry->kind; entry++)
		if (run_has_met(state, entry->label))
			mark(career, entry->kind, entry->label->name, firsts);
	free(list);
	for (const Item *item = pack->items; item < pack->items + pack->item_count; item++)
		if (item->origin == FOUND_CHARACTER && run_has_earned(state, item))
			mark(career, MARK_EARNED, item->label.id, firsts);
	if (state->phase == RUN_WON && state->descent->tier < pack->tier_count)
		mark(career, MARK_TIER, pack->tiers[state->descent->tier].label.id, firsts);
	return firsts;
}

/* 2.0 kept no firsts, but it kept the character and the relics. */
static void add_score(Career *career, const json_t *score, bool in_hand)
{
	size_t i;
	const json_t *one;
	json_array_foreach(json_object_get(score, "firsts"), i, one)
		json_object_set_new(career->marks, json_string_value(one), json_boolean(in_hand));
	json_array_foreach(json_object_get(score, "relics"), i, one)
		mark(career, "relic", json_string_value(one), NULL);
	mark(career, "character", scores_read(score).character, NULL);
	if (scores_read(score).won)
		mark(career, "won", "", NULL);
}

Career career_load(const Home *home, const char *key, const RunState *ended)
{
	Career career = {json_object()};
	char *morgue = ended ? scores_morgue_path(home, ended) : NULL;
	json_t *scores = scores_load(home, key);
	size_t i;
	const json_t *score;
	json_array_foreach(scores, i, score) add_score(
		&career, score, morgue && str_equal(path_base(morgue), scores_read(score).morgue));
	json_decref(scores);
	free(morgue);
	return career;
}

void career_add_saves(Career *career, const Home *home, const char *key)
{
	char *folder = path_join(home->state, "saves");
	Strings files = path_list(folder);
	for (int i = 0; i < files.count; i++) {
		Journal journal = {0};
		Match match = {0};
		if (str_equal(path_extension(files.items[i]), SAVE_EXTENSION))
			journal_load(&journal, files.items[i]);
		if (!str_equal(journal.game, "run") || !scores_share_pack(key, journal.key))
			journal_free(&journal);
		else if (match_open(&match, &run_rules, journal, DIAGS_IGNORED))
			json_decref(career_add(career, match.state));
		match_close(&match);
	}
	strings_free(&files);
	free(folder);
}

void career_free(Career *career)
{
	json_decref(career->marks);
	career->marks = NULL;
}

/* A win from before there were tiers unlocks the first. */
int career_tier(const Career *career, const Pack *pack)
{
	int tier = pack->tier_count;
	while (tier > 0 && !career_has(career, MARK_TIER, pack->tiers[tier - 1].label.id))
		tier--;
	return MAX(tier, pack->tier_count && career_has(career, "won", ""));
}

bool career_locks(const Career *career, const Journal *journal, const Item *character)
{
	return scores_is_own_run(journal) && character->origin == FOUND_CHARACTER &&
	       *character->deed.text && !career_has(career, MARK_EARNED, character->label.id);
}
