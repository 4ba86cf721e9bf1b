#include "engine/store/journal.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"

enum { UNCHECKED_VERSION = 1, VERSION = 2, MOST_OPTIONS = 100 };

/* Notes and the policy are written as options whose names start with these. */
#define POLICY_PREFIX "policy."
#define NOTE_PREFIX "note."

void journal_add(Journal *journal, const char *move, bool leads)
{
	Move added = {.leads = leads};
	memcpy(added.text, move, strnlen(move, MOVE_SIZE - 1));
	journal->settled = MIN(journal->settled, journal->done);
	journal->count = journal->done++;
	PUSH(journal->moves, journal->count, added);
}

int journal_noted(const Journal *journal, const char *name)
{
	const char *value = params_get(&journal->notes, name);
	int number = 0;
	if (value)
		str_to_int(value, 0, INT_MAX - 1, &number);
	return number;
}

void journal_note(Journal *journal, const char *name, int number)
{
	params_set_int(&journal->notes, name, number);
	journal->revised = true;
}

int journal_steps(const Journal *journal)
{
	int steps = 0;
	for (int i = 0; i < journal->done; i++)
		steps += journal->moves[i].leads;
	return steps;
}

/* Whether two journals have the same content, set-up and seed, and the same first `count` moves. */
static bool start_alike(const Journal *a, const Journal *b, int count)
{
	for (int i = 0; i < count; i++)
		if (!str_equal(a->moves[i].text, b->moves[i].text))
			return false;
	return a->seed == b->seed && params_within(&a->params, &b->params) &&
	       source_equal(&a->source, &b->source);
}

bool journal_equal(const Journal *a, const Journal *b)
{
	return a->count == b->count && a->done == b->done && start_alike(a, b, a->count);
}

bool journal_continues(const Journal *earlier, const Journal *later)
{
	return later->done >= earlier->done && start_alike(earlier, later, earlier->done);
}

Journal journal_copy(const Journal *journal)
{
	Journal copy = *journal;
	copy.game = mem_string(journal->game);
	copy.key = mem_string(journal->key);
	copy.title = mem_string(journal->title);
	copy.source = source_copy(&journal->source);
	copy.params = copy.notes = (Params){0};
	params_merge(&copy.notes, &journal->notes);
	params_merge(&copy.params, &journal->params);
	copy.moves = CLONE(journal->moves, journal->count);
	return copy;
}

void journal_free(Journal *journal)
{
	free(journal->game);
	free(journal->key);
	free(journal->title);
	source_free(&journal->source);
	params_free(&journal->params);
	params_free(&journal->notes);
	free(journal->moves);
	*journal = (Journal){0};
}

/* Undo, redo and restart are all one line, "at N", so the file only ever grows. */
void journal_write_moves(const Journal *journal, int from, int at, FILE *out)
{
	if (from < journal->count && at != from)
		fprintf(out, "at %d\n", from);
	for (; from < journal->count; at = ++from) {
		const Move *move = &journal->moves[from];
		stored_put_field(out, move->leads ? "move" : "then", move->text);
		if (move->check)
			fprintf(out, "check %08" PRIx32 "\n", move->check);
	}
	if (at != journal->done)
		fprintf(out, "at %d\n", journal->done);
}

static void write_options(const Params *params, const char *prefix, FILE *out)
{
	for (int i = 0; i < params->count; i++) {
		fprintf(out, "option %s", prefix);
		stored_put_field(out, params->items[i].name, params->items[i].value);
	}
}

void journal_write(const Journal *journal, FILE *out)
{
	fprintf(out, "parlor save %d\n", journal->checked ? VERSION : UNCHECKED_VERSION);
	stored_put_field(out, "game", journal->game);
	stored_put_field(out, "key", journal->key ? journal->key : "");
	stored_put_field(out, "title", journal->title);
	stored_put_field(out, "file", journal->source.name);
	fprintf(out, "seed %" PRIu64 "\n", journal->seed);
	write_options(&journal->params, "", out);
	write_options(&journal->notes, NOTE_PREFIX, out);
	const Policy *policy = &journal->policy;
	if (policy->limited)
		fprintf(out, "option " POLICY_PREFIX "undos %d\noption " POLICY_PREFIX "hints %d\n",
			policy->undos, policy->hints);
	if (policy->fixed)
		fputs("option " POLICY_PREFIX "fixed\n", out);
	if (policy->uncounted)
		fputs("option " POLICY_PREFIX "uncounted\n", out);
	stored_put_block(out, journal->source.bytes, journal->source.size);
	fputs("begin\n", out);
	journal_write_moves(journal, 0, 0, out);
}

bool journal_store(const Journal *journal, const char *path, unsigned how, Diags *diags)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	journal_write(journal, out);
	fclose(out);
	int fd = file_start(path, text, size, how, diags);
	if (fd >= 0)
		close(fd);
	free(text);
	return fd >= 0;
}

static void read_option(Journal *journal, char *text)
{
	const char *name = strsep(&text, " ");
	const char *value = text ? text : "";
	Policy *policy = &journal->policy;
	bool note = str_starts(name, NOTE_PREFIX);
	Params *params = note ? &journal->notes : &journal->params;
	/* Version 1.0 marked a daily by this option alone. */
	policy->fixed = policy->fixed || str_among(name, POLICY_PREFIX "fixed daily");
	policy->uncounted = policy->uncounted || str_equal(name, POLICY_PREFIX "uncounted");
	if (str_among(name, POLICY_PREFIX "undos " POLICY_PREFIX "hints")) {
		policy->limited = true;
		str_to_int(value, 0, INT_MAX,
			   strstr(name, "undos") ? &policy->undos : &policy->hints);
	}
	if (!str_starts(name, POLICY_PREFIX) && params->count < MOST_OPTIONS)
		params_set(params, name + (note ? strlen(NOTE_PREFIX) : 0), value);
}

/* False if the line is none that belongs above "begin". */
static bool read_field(Journal *journal, char *line)
{
	char *value;
	if ((value = stored_field(line, "game"))) {
		mem_replace(&journal->game, mem_string(value));
	} else if ((value = stored_field(line, "key"))) {
		mem_replace(&journal->key, mem_string(value));
	} else if ((value = stored_field(line, "title"))) {
		mem_replace(&journal->title, mem_string(value));
	} else if ((value = stored_field(line, "file"))) {
		mem_replace(&journal->source.name, mem_string(value));
	} else if ((value = stored_field(line, "seed"))) {
		journal->seed = strtoull(value, &value, 10);
		return !*value;
	} else if ((value = stored_field(line, "option"))) {
		read_option(journal, value);
	}
	return value || !*line;
}

static bool read_head(Journal *journal, Lines *lines)
{
	FILE *content = mem_stream(&journal->source.bytes, &journal->source.size);
	char *line;
	while ((line = lines_next(lines)) && !stored_field(line, "begin")) {
		if (*line == '|')
			fwrite(line + 1, 1, stored_unescape(line + 1), content);
		else if (!read_field(journal, line))
			break;
	}
	fclose(content);
	return line && stored_field(line, "begin") && journal->game && journal->key &&
	       journal->title && journal->source.name;
}

static bool read_move(Journal *journal, char *line)
{
	const char *value = stored_field(line, "at");
	if (value)
		return str_to_int(value, 0, journal->count, &journal->done);
	if ((value = stored_field(line, "check")) && journal->done) {
		char *end;
		journal->moves[journal->done - 1].check = (uint32_t)strtoul(value, &end, 16);
		return journal->checked = !*end;
	}
	const char *leading = stored_field(line, "move");
	value = leading ? leading : stored_field(line, "then");
	if (!value || !*value || strlen(value) >= MOVE_SIZE)
		return !*line;
	journal_add(journal, value, leading != NULL);
	return true;
}

Soundness journal_read(Journal *journal, const Source *source)
{
	*journal = (Journal){0};
	Lines lines;
	Soundness soundness = stored_open(&lines, source, "save", VERSION);
	bool headed = soundness != STORED_NEWER && read_head(journal, &lines);
	bool whole = headed;
	while (whole && lines_next(&lines))
		whole = read_move(journal, lines.line);
	lines_close(&lines);
	if (!headed)
		journal_free(journal);
	else if (!*journal->key)
		mem_replace(&journal->key, NULL);
	return whole || soundness == STORED_NEWER ? soundness : STORED_DAMAGED;
}

Soundness journal_load(Journal *journal, const char *path)
{
	*journal = (Journal){0};
	Source source;
	if (!stored_read(&source, path))
		return STORED_MISSING;
	Soundness soundness = journal_read(journal, &source);
	source_free(&source);
	return soundness;
}
