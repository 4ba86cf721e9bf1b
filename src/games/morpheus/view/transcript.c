/* Saving the story so far as plain text. */
#include "games/morpheus/view/view.h"

#include "base/quota.h"

/* The tale keeps only its latest passages, so the whole of it has to be replayed. */
void transcript_print(const Journal *journal, const Dream *dream, FILE *out)
{
	DreamState *state = dream_state_start(dream, &dream->start, journal->seed, false);
	tale_print(&state->tale, 0, true, out);
	for (int i = 0; i < journal->done; i++) {
		int told = tale_end(&state->tale);
		dream_state_act(state, dream_find_action(journal->moves[i].text));
		tale_print(&state->tale, told, true, out);
	}
	dream_state_free(state);
}

bool transcript_write(const Home *home, const Journal *journal, const Dream *dream,
		      const char *path, Diags *diags)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	transcript_print(journal, dream, out);
	fclose(out);
	bool written = quota_write(home, path, text, size, diags);
	free(text);
	return written;
}

static void save(Play *play, const char *path)
{
	Diags diags = {0};
	const DreamState *state = play_state(play);
	if (transcript_write(&play->app->home, play_journal(play), state->dream, path, &diags))
		ui_say(&play->app->ui, "The story so far is in %s", path);
	app_complain(play->app, &diags);
}

static void answer_replace(Screen *screen, const char *answer)
{
	Play *play = (Play *)screen;
	if (*answer == 'y')
		save(play, ((DreamView *)play->view)->transcript);
}

static void answer_name(Screen *screen, const char *path)
{
	Play *play = (Play *)screen;
	Diags diags = {0};
	if (!*path || !home_may_read(&play->app->home, path, &diags)) {
		app_complain(play->app, &diags);
	} else if (path_exists(path)) {
		mem_replace(&((DreamView *)play->view)->transcript, mem_string(path));
		question_choose(screen, "That file exists. Replace it? (y/n)", "yn",
				answer_replace);
	} else {
		save(play, path);
	}
}

void transcript_ask(Play *play)
{
	char *name = path_with_extension(path_base(play_journal(play)->source.name), ".txt");
	question_ask(&play->screen, "Save the story as: ", name, answer_name);
	free(name);
}
