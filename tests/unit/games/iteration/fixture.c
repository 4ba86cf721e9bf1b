#include "unit/games/iteration/fixture.h"

Level *fixture_level(const char *text)
{
	Diags diags = {0};
	Source source = source_from("l.txt", text, strlen(text));
	Level *level = level_read(&source, &diags);
	if (!level)
		FAIL("%s", diags_worst(&diags)->text);
	source_free(&source);
	diags_free(&diags);
	return level;
}

LevelState fixture_play(const Level *level, const char *moves)
{
	LevelState state = level_state_start(level);
	int count = (int)strlen(moves);
	assert_int_equal(level_state_play_all(&state, moves, count), count);
	return state;
}

char *fixture_written(const Level *level)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	level_write(level, out);
	fclose(out);
	return keep(text);
}

Fate fixture_fate(const LevelState *state)
{
	Wiring wiring = wiring_trace(state->level);
	LevelLog log = level_log(state, &wiring);
	Fate fate = *log.fates;
	level_log_free(&log);
	wiring_free(&wiring);
	return fate;
}
