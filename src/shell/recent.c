/* What "continue" continues: the game or the unsaved edit that was touched last. */
#include "shell/screens.h"

#include <sys/stat.h>

#include "base/file.h"
#include "engine/store/draft.h"
#include "engine/store/save.h"

static Recent from_save(const char *path)
{
	Journal journal;
	journal_load(&journal, path);
	Recent recent = {.game = journal.key ? game_find(journal.game) : NULL};
	if (recent.game) {
		recent.steps = journal_steps(&journal);
		recent.entry = entry_of_journal(&journal);
	}
	journal_free(&journal);
	return recent;
}

static Recent from_draft(const char *path)
{
	Draft draft;
	draft_load(&draft, path);
	Recent recent = {.game = game_find(draft.game), .draft = true};
	if (recent.game)
		recent.entry = (Entry){.path = mem_string(draft.work.name),
				       .title = mem_string(path_base(draft.work.name))};
	draft_free(&draft);
	return recent;
}

/* Takes the newest save or draft out of the list. NULL if there is none. */
static char *take_newest(Strings *files)
{
	int newest = -1;
	int64_t latest = 0;
	for (int i = 0; i < files->count; i++) {
		struct stat status;
		if (!str_among(path_extension(files->items[i]),
			       SAVE_EXTENSION " " DRAFT_EXTENSION) ||
		    stat(files->items[i], &status) != 0)
			continue;
		int64_t time = file_changed_at(&status);
		if (newest < 0 || time > latest) {
			newest = i;
			latest = time;
		}
	}
	if (newest < 0)
		return NULL;
	char *path = files->items[newest];
	files->items[newest] = files->items[--files->count];
	return path;
}

Recent recent_find(const Home *home)
{
	char *folder = path_join(home->state, "saves");
	Strings files = path_list(folder);
	Recent recent = {0};
	for (char *path; !recent.game && (path = take_newest(&files)); free(path))
		recent = str_equal(path_extension(path), SAVE_EXTENSION) ? from_save(path)
									 : from_draft(path);
	strings_free(&files);
	free(folder);
	return recent;
}
