#include "engine/setup/form.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

static char seat_letter(int seat)
{
	return (char)('A' + seat - 1);
}

bool field_is_recipe(const SetupField *field)
{
	return str_equal(field->option.commands, "generate");
}

static const char *name_of(FormRow row, char name[TAG_SIZE])
{
	snprintf(name, TAG_SIZE, "%s%s%.0d", row.field->option.name, row.seat ? "." : "", row.seat);
	return name;
}

static void set_value(Form *form, FormRow row, const char *value)
{
	char name[TAG_SIZE];
	params_set(&form->values, name_of(row, name), value);
}

/* Returns how many steps there are, if `index` is past the last. */
static int get_step(const SetupField *field, int index, char word[TAG_SIZE])
{
	int count = 0;
	for (const char *rest = field->steps; count <= index && str_word(&rest, word, TAG_SIZE);)
		count++;
	return count;
}

/* A row that has no value yet has its usual one, but the first seat is a person's. */
static const char *get_value(const Form *form, FormRow row, char word[TAG_SIZE])
{
	if (row.twist)
		return form->twists & row.bit ? "on" : "off";
	const char *value = params_get(&form->values, name_of(row, word));
	if (value || row.field->kind == SETUP_SIDES)
		return value ? value : "0";
	if (row.field->usual && row.seat != 1)
		return row.field->usual;
	get_step(row.field, 0, word);
	return word;
}

/* The first seat of this one's side; or 0, if this is the first. */
static int ally_of(const Form *form, const SetupField *field, int seat)
{
	char word[TAG_SIZE];
	int ally = 0;
	str_to_int(get_value(form, (FormRow){field, .seat = seat}, word), 0, seat - 1, &ally);
	return ally;
}

static void set_ally(Form *form, const SetupField *field, int seat, int ally)
{
	char name[TAG_SIZE];
	params_set_int(&form->values, name_of((FormRow){field, .seat = seat}, name), ally);
}

/* Reads "1+3" or "A+C", and returns a bit for each seat. */
static unsigned read_side(char *members)
{
	unsigned seats = 0;
	while (members) {
		const char *name = str_trim(strsep(&members, "+"));
		int seat = isalpha((unsigned char)*name) ? toupper(*name) - 'A' + 1 : 0;
		str_to_int(name, 1, MOST_SEATS, &seat);
		seats |= seat <= MOST_SEATS ? 1U << seat : 0;
	}
	return seats;
}

static void read_sides(Form *form, const SetupField *field, char *list)
{
	while (list) {
		unsigned seats = read_side(strsep(&list, ","));
		for (int seat = 1, first = 0; seat <= MOST_SEATS; seat++) {
			if (!(seats >> seat & 1))
				continue;
			set_ally(form, field, seat, first);
			first = first ? first : seat;
		}
	}
}

/* The last player in the list also takes every further seat. */
static void read_players(Form *form, const SetupField *field, char *list)
{
	const char *player = NULL;
	for (int seat = 1; seat <= MOST_SEATS; seat++) {
		player = list ? str_trim(strsep(&list, ",")) : player;
		set_value(form, (FormRow){field, .seat = seat}, player);
	}
}

void form_read(Form *form, const SetupField *field, const Params *params)
{
	char *value = mem_string(params_get(params, field->option.name));
	char word[TAG_SIZE];
	if (value && field->kind == SETUP_PLAYERS)
		read_players(form, field, value);
	else if (value && field->kind == SETUP_SIDES)
		read_sides(form, field, value);
	else if (value && field->kind == SETUP_FLAG && field->steps && get_step(field, 1, word))
		set_value(form, (FormRow){.field = field}, word);
	else if (value && !str_equal(value, "0"))
		set_value(form, (FormRow){.field = field}, value);
	free(value);
}

void form_add_rows(Form *form, const SetupField *field)
{
	bool sides = field->kind == SETUP_SIDES;
	if (field->kind != SETUP_PLAYERS && !sides)
		PUSH(form->rows, form->count, (FormRow){.field = field});
	else if (!sides || form->seats > 2)
		for (int seat = 1 + sides; seat <= form->seats; seat++)
			PUSH(form->rows, form->count, (FormRow){field, .seat = seat});
}

void form_add_twists(Form *form, const Twist *twists)
{
	static const SetupField field = {.kind = SETUP_FLAG, .steps = "off on"};
	for (int i = 0; twists && twists[i].name; i++)
		PUSH(form->rows, form->count,
		     (FormRow){&field, .twist = &twists[i], .bit = 1U << i});
}

static void write_sides(const Form *form, const SetupField *field, FILE *out)
{
	for (int first = 1; form->seats > 2 && first <= form->seats; first++) {
		bool begun = false;
		for (int seat = first + 1; seat <= form->seats; seat++) {
			if (ally_of(form, field, seat) != first)
				continue;
			if (!begun)
				fprintf(out, "%s%d", ftell(out) ? "," : "", first);
			fprintf(out, "+%d", seat);
			begun = true;
		}
	}
}

void form_write(const Form *form, const SetupField *field, Params *params)
{
	char word[TAG_SIZE];
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	if (field->kind == SETUP_SIDES)
		write_sides(form, field, out);
	else if (field->kind != SETUP_PLAYERS)
		fputs(get_value(form, (FormRow){.field = field}, word), out);
	for (int seat = 1; field->kind == SETUP_PLAYERS && seat <= form->seats; seat++)
		fprintf(out, "%s%s", seat > 1 ? "," : "",
			get_value(form, (FormRow){field, .seat = seat}, word));
	fclose(out);
	if (field->kind == SETUP_FLAG)
		params_set(params, field->option.name,
			   str_index(text, field->steps) > 0 ? "" : NULL);
	else
		params_set(
			params, field->option.name,
			!*text || (str_among(text, "none auto") && str_starts(field->steps, text))
				? NULL
				: text);
	free(text);
}

/* The row's values as they are stored. A seat may be alone, or join any earlier side. */
static Strings list_values(const Form *form, FormRow row)
{
	Strings values = {0};
	bool sides = row.field->kind == SETUP_SIDES;
	for (int ally = 0; sides && ally < row.seat; ally++)
		if (!ally || !ally_of(form, row.field, ally))
			PUSH(values.items, values.count, mem_format("%d", ally));
	const char *rest = row.field->steps;
	for (char word[TAG_SIZE]; !sides && str_word(&rest, word, sizeof word);)
		PUSH(values.items, values.count, mem_string(word));
	return values;
}

void form_step(Form *form, FormRow row, int steps)
{
	char word[TAG_SIZE];
	Strings values = list_values(form, row);
	int at = values.count - 1;
	while (at >= 0 && strcasecmp(values.items[at], get_value(form, row, word)) != 0)
		at--;
	at = modulo(at + steps, values.count);
	if (row.twist)
		form->twists = (form->twists & ~row.bit) | (at ? row.bit : 0);
	else
		set_value(form, row, values.items[at]);
	strings_free(&values);

	/* When the first seat of a side joins another side, its allies go with it. */
	int ally = row.field->kind == SETUP_SIDES ? ally_of(form, row.field, row.seat) : 0;
	for (int other = row.seat + 1; ally && other <= MOST_SEATS; other++)
		if (ally_of(form, row.field, other) == row.seat)
			set_ally(form, row.field, other, ally);
}

/* As a new string, a stored value as the player sees it. */
static char *spell(const SetupField *field, const char *value)
{
	char span[SPAN_SIZE];
	int number = 0;
	str_to_int(value, 1, INT_MAX, &number);
	if (field->kind == SETUP_SIDES)
		return number ? mem_format("with %c", seat_letter(number)) : mem_string("alone");
	if (field->kind == SETUP_SECONDS && number)
		value = clock_span(number, span);
	return mem_string(str_starts(value, PROGRAM_PREFIX) ? "program" : value);
}

Strings form_values(const Form *form, FormRow row)
{
	Strings values = list_values(form, row);
	for (int i = 0; i < values.count; i++)
		mem_replace(&values.items[i], spell(row.field, values.items[i]));
	return values;
}

static char *label_of(FormRow row)
{
	if (row.twist)
		return mem_format("%c%s", toupper(*row.twist->name), row.twist->name + 1);
	if (row.field->kind == SETUP_SIDES)
		return mem_format("%c %s", seat_letter(row.seat), row.field->label);
	if (row.seat)
		return mem_format("%s %c", row.field->label, seat_letter(row.seat));
	return mem_format("%s%s", field_is_recipe(row.field) ? "  " : "", row.field->label);
}

static char *advice_on(FormRow row, const char *value)
{
	if (row.twist)
		return mem_format("A twist: %s.", row.twist->description);
	const char *advice = row.field->advice ? row.field->advice : "";
	int index = strchr(advice, '\n') ? str_index(value, row.field->steps) : 0;
	for (int i = 0; i < index && strchr(advice, '\n'); i++)
		advice = strchr(advice, '\n') + 1;
	return mem_copy(advice, index < 0 ? 0 : strcspn(advice, "\n"));
}

ChooserRow form_describe(const Form *form, FormRow row)
{
	char word[TAG_SIZE];
	const char *value = get_value(form, row, word);
	return (ChooserRow){label_of(row), spell(row.field, value), advice_on(row, value), true};
}

void form_free(Form *form)
{
	params_free(&form->values);
	free(form->rows);
	*form = (Form){0};
}
