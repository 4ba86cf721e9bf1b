/* Any list or form, in lines: its rows are read out with numbers, and a line names one. */
#include "cli/plain/plain.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

#include "shell/bindings.h"

/* A longer list is read out in full only when that is asked for. */
enum { MOST_TOLD = 60 };

typedef struct {
	Console *console;
	Chooser *chooser;
} PlainList;

static void print_row(Console *console, int index, const ChooserRow *row)
{
	bool valued = row->value && *row->value;
	console_say(console, "%d. %s%s%s", index + 1, str_skip_blanks(row->label),
		    valued ? ": " : "", valued ? row->value : "");
}

static void print_rows(const PlainList *self, const char *filter, int most)
{
	Chooser *chooser = self->chooser;
	int count = chooser->list.count;
	int found = 0;
	for (int i = 0; i < count && found < most; i++) {
		ChooserRow row = chooser->kind->row(chooser, i);
		const char *texts[] = {row.label, row.value, row.about};
		if (chooser_matches(texts, COUNT(texts), filter)) {
			print_row(self->console, i, &row);
			found++;
		}
		chooser_row_free(&row);
	}
	if (!found)
		console_say(self->console, *filter ? "Nothing matches." : "There is nothing here.");
	else if (most < count)
		console_say(self->console,
			    "There are %d more. Type list for all, or filter and some words.",
			    count - most);
}

/* The row that has that name or label, or else the only one whose label starts so; or -1. */
static int find_row(Chooser *chooser, const char *name)
{
	int found = chooser->kind->find ? chooser->kind->find(chooser, name) : -1;
	if (found >= 0 || (chooser->kind->find && params_get(&chooser->app->options, "strict")))
		return found;
	int starts = 0;
	for (int i = 0; i < chooser->list.count; i++) {
		ChooserRow row = chooser->kind->row(chooser, i);
		const char *label = str_skip_blanks(row.label);
		bool whole = strcasecmp(label, name) == 0;
		if (strncasecmp(label, name, strlen(name)) == 0 && ++starts)
			found = i;
		chooser_row_free(&row);
		if (whole)
			return i;
	}
	return starts == 1 ? found : -1;
}

/*
 * Chooses the row whose number or name is at the start of the line, taking as many words as make a
 * name. Returns the rest of the line; or NULL, with an error.
 */
static const char *choose_row(Chooser *chooser, const char *line, Diags *diags)
{
	char *name = mem_string(line);
	int row = -1;
	for (char *end = name + strlen(name); row < 0 && end; end = strrchr(name, ' ')) {
		*end = '\0';
		if (str_to_int(name, 1, chooser->list.count, &row))
			row--;
		else
			row = find_row(chooser, name);
	}
	const char *rest = row < 0 ? NULL : str_skip_blanks(line + strlen(name));
	free(name);
	if (rest)
		chooser->list.chosen = row;
	else
		diag_error(diags, (Place){0},
			   "nothing here has that name or number; type list, or help");
	return rest;
}

static void press(const PlainList *self, int action, const char *rest)
{
	Screen *screen = &self->chooser->screen;
	screen->ops->input(screen, &(Input){.action = action, .count = 1});
	snprintf(self->console->rest, sizeof self->console->rest, "%s", rest);
}

/* Lets the screen catch up with its chosen row or its values, as it does between two keys. */
static void catch_up(Chooser *chooser)
{
	if (chooser->ops.tick)
		chooser->ops.tick(&chooser->screen);
	ui_finish_work(chooser->screen.ui);
}

static void print_chosen(const PlainList *self, bool with_values)
{
	Chooser *chooser = self->chooser;
	ChooserRow row = chooser->kind->row(chooser, chooser->list.chosen);
	print_row(self->console, chooser->list.chosen, &row);
	console_say_lines(self->console, row.about);
	if (row.steps && with_values) {
		Strings values = chooser->kind->values(chooser);
		char *all = mem_string(values.count ? values.items[0] : "any number");
		for (int i = 1; i < values.count; i++)
			mem_append(&all, ", %s", values.items[i]);
		console_say(self->console, "Type %d and one of: %s.", chooser->list.chosen + 1,
			    all);
		strings_free(&values);
		free(all);
	}
	chooser_row_free(&row);
}

/* How many steps lead from the chosen row's value to the wanted one. False if it has no such. */
static bool count_steps(Chooser *chooser, const char *value, const char *wanted, int64_t *steps)
{
	Strings values = chooser->kind->values(chooser);
	int from = -1;
	int to = -1;
	for (int i = 0; i < values.count; i++) {
		from = str_equal(values.items[i], value) ? i : from;
		to = strcasecmp(values.items[i], wanted) == 0 ? i : to;
	}
	*steps = to - from;
	uint64_t seed = 0;
	bool seeded = !values.count && params_seed(&(Params){&(Param){"seed", (char *)wanted}, 1},
						   &seed, DIAGS_IGNORED);
	if (seeded)
		*steps = (int64_t)(seed - strtoull(value, NULL, 10));
	strings_free(&values);
	return to >= 0 || seeded;
}

/* "cubes" opens a row, "theme" tells of its values, and "theme dark" sets one. */
static void use_row(const PlainList *self, const char *line, Diags *diags)
{
	Chooser *chooser = self->chooser;
	const char *rest = choose_row(chooser, line, diags);
	if (!rest)
		return;
	ChooserRow row = chooser->kind->row(chooser, chooser->list.chosen);
	int count = chooser->list.count;
	int64_t steps;
	if (!row.steps) {
		press(self, ACT_ACCEPT, rest);
	} else if (*rest && count_steps(chooser, row.value, rest, &steps)) {
		chooser->kind->choose(chooser, steps);
		catch_up(chooser);
		if (chooser->list.count == count)
			print_chosen(self, false);
		else
			print_rows(self, "", MOST_TOLD);
	} else {
		if (*rest)
			console_say(self->console, "It can't be %s.", rest);
		print_chosen(self, true);
	}
	chooser_row_free(&row);
}

static void list(void *self, const char *filter, Diags *diags)
{
	(void)diags;
	print_rows(self, filter, INT_MAX);
}

static void tell_about(void *context, const char *name, Diags *diags)
{
	const PlainList *self = context;
	if (!choose_row(self->chooser, name, diags))
		return;
	catch_up(self->chooser);
	print_chosen(self, true);
}

static const PlainCommand commands[] = {
	{"list -", NULL, NULL, list},
	{"filter search", "WORDS", NULL, list},
	{"about", "NAME", NULL, tell_about},
	{0},
};

/* Counts through the screen's own actions, which are words here. NULL past the last. */
static const Binding *action_at(const Screen *screen, int index)
{
	for (int i = 0; i < SCREEN_TABLES; i++) {
		const KeyTable *table = screen->keys[i];
		for (int j = 0; table && table != &keys_paging && j < table->count; j++) {
			const Binding *binding = &table->bindings[j];
			bool offered = strstr(screen->hints, binding->name) ||
				       binding->action == ACT_CONTINUE;
			if (offered && binding->action != ACT_FILTER && index-- == 0)
				return binding;
		}
	}
	return NULL;
}

static void print_words(const PlainList *self, bool explained)
{
	const Chooser *chooser = self->chooser;
	const Screen *screen = &chooser->screen;
	const char *verb = strstr(screen->hints, "{accept} ");
	verb = verb ? verb + strlen("{accept} ") : "play";
	console_break(self->console);
	if (chooser->kind->values)
		fputs("Type a name or number to see its values, or with a value to set it", stdout);
	else
		printf("Type a name or number to %.*s it", (int)strcspn(verb, " "), verb);
	printf("; or one of: %s%s", chooser->verb ? chooser->verb : "", chooser->verb ? ", " : "");
	const Binding *action;
	for (int i = 0; (action = action_at(screen, i)); i++)
		printf("%s%s, ", action->name, action->action == ACT_EDIT ? " NAME" : "");
	plain_list(commands, stdout);
	puts(screen->ui->count > 1 ? "help, back, quit." : "help, quit.");
	for (int i = 0; explained && (action = action_at(screen, i)); i++)
		printf("%s: %s.\n", action->name, action->help);
	if (explained)
		console_say_rules(self->console, screen->rules);
}

/* False if the line doesn't start with one of the screen's own actions. */
static bool act(const PlainList *self, const char *line, Diags *diags)
{
	char word[TAG_SIZE] = "";
	str_word(&line, word, sizeof word);
	line = str_skip_blanks(line);
	const Binding *action;
	for (int i = 0;
	     (action = action_at(&self->chooser->screen, i)) && !str_among(word, action->name); i++)
		continue;
	if (action && action->action == ACT_EDIT && !*line)
		diag_error(diags, (Place){0}, "type edit and a name or number");
	else if (action &&
		 (action->action != ACT_EDIT || (line = choose_row(self->chooser, line, diags))))
		press(self, action->action, line);
	return action;
}

static void answer(const PlainList *self, const char *line)
{
	Chooser *chooser = self->chooser;
	Question *question = &chooser->screen.ui->question;
	int count = chooser->list.count;
	bool lettered = question->choices;
	prompt_set(&question->prompt, lettered ? "" : line);
	if (!str_among(line, "back quit"))
		question_key(question, lettered ? (unsigned char)*line : K_ENTER);
	question_free(question);
	console_flush(self->console);
	/* Either the answer has changed the chosen row, or the rows have other numbers now. */
	if (chooser->list.count != count)
		print_rows(self, "", MOST_TOLD);
	else if (chooser->kind->choose)
		print_chosen(self, false);
}

static void obey(PlainList *self, const char *line, Diags *diags)
{
	Screen *screen = &self->chooser->screen;
	if (screen->ui->question.screen)
		answer(self, line);
	else if (str_among(line, "quit q"))
		ui_quit(screen);
	else if (str_among(line, "back"))
		ui_close(screen);
	else if (str_among(line, "help ?"))
		print_words(self, true);
	else if (self->chooser->verb && str_among(line, self->chooser->verb))
		press(self, ACT_ACCEPT, "");
	else if (*line == '/')
		list(self, line + 1, diags);
	else if (!plain_dispatch(commands, self, line, diags) && !act(self, line, diags))
		use_row(self, line, diags);
}

void plain_use_list(Console *console, Chooser *chooser, bool arrived)
{
	PlainList self = {console, chooser};
	const Question *question = &chooser->screen.ui->question;
	char *line = *console->rest ? mem_string(console->rest) : NULL;
	*console->rest = '\0';
	if (!line && arrived)
		console_say(console, "%s%s%s.", chooser->title, *chooser->status ? ", " : "",
			    chooser->status);
	if (!line && arrived && !chooser->told) {
		print_rows(&self, "", MOST_TOLD);
		print_words(&self, false);
		chooser->told = true;
	}
	char *prompt = question->screen
			       ? mem_format("%s%s", question->label, question->choices ? " " : "")
			       : str_lower(mem_format("%s> ", chooser->title));
	line = line ? line : mem_string(console_ask(console, prompt));
	Diags diags = {0};
	if (line)
		obey(&self, line, &diags);
	console_complain(console, &diags);
	free(prompt);
	free(line);
}
