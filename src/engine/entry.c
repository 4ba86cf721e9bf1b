#include "engine/entry.h"

#include "engine/play/match.h"
#include "engine/store/save.h"

Entry entry_for(const Home *home, const char *path, const char *id)
{
	Entry entry = {.path = mem_string(path), .key = home_key(home, path)};
	entry.own = *entry.key == '/';
	if (id) {
		mem_append(&entry.key, "#%s", id);
		params_set(&entry.params, "id", id);
	}
	return entry;
}

Entry entry_copy(const Entry *entry)
{
	Entry copy = *entry;
	char **strings[] = {&copy.path, &copy.key,   &copy.title,
			    &copy.note, &copy.about, &copy.progress};
	for (int i = 0; i < COUNT(strings); i++)
		*strings[i] = mem_string(*strings[i]);
	copy.source = source_copy(&entry->source);
	copy.params = (Params){0};
	params_merge(&copy.params, &entry->params);
	return copy;
}

Entry entry_of_journal(const Journal *journal)
{
	return entry_copy(&(Entry){.path = journal->source.name,
				   .source = journal->source,
				   .params = journal->params,
				   .policy = journal->policy,
				   .seed = journal->policy.fixed ? journal->seed : 0,
				   .key = journal->key,
				   .exact = true,
				   .title = journal->title});
}

bool entry_resume(const Home *home, const Rules *rules, Entry *entry)
{
	char *path = stored_path(home, entry->key, SAVE_EXTENSION);
	Journal journal;
	Match match = {0};
	bool sound = journal_load(&journal, path) == STORED_SOUND;
	bool opened = journal.game && match_open(&match, rules, journal, DIAGS_IGNORED);
	bool going = opened && match_result(&match).status == STATUS_PLAYING;
	if (going) {
		entry_free(entry);
		*entry = entry_of_journal(&match.journal);
	}
	entry->fresh = opened && sound && !going;
	match_close(&match);
	free(path);
	return going;
}

void entry_free(Entry *entry)
{
	free(entry->path);
	free(entry->key);
	free(entry->title);
	free(entry->note);
	free(entry->about);
	free(entry->progress);
	source_free(&entry->source);
	params_free(&entry->params);
	*entry = (Entry){0};
}

bool entry_read(const Home *home, const Entry *entry, Source *source, Diags *diags)
{
	*source = source_copy(&entry->source);
	return source->bytes || home_read(home, source, entry->path, diags);
}
