#include "engine/setup/form.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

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

/* Unless the form says otherwise, a person has the first seat. */
static const char *get_value(const Form *form, FormRow row, char word[TAG_SIZE])
{
	const char *value = params_get(&form->values, name_of(row, word));
	if (value || (row.field->usual && row.seat != 1))
		return value ? value : row.field->usual;
	get_step(row.field, 0, word);
	return word;
}

/* The earlier seat that this one is on the side of, or 0. */
static int ally_of(const Form *form, const SetupField *field, int seat)
{
	char name[TAG_SIZE];
	const char *value =
		params_get(&form->values, name_of((FormRow){field, .seat = seat}, name));
	int ally = 0;
	if (value)
		str_to_int(value, 0, seat - 1, &ally);
	return ally;
}

static void set_ally(Form *form, const SetupField *field, int seat, int ally)
{
	char name[TAG_SIZE];
	params_set_int(&form->values, name_of((FormRow){field, .seat = seat}, name), ally);
}

/* A seat is a number or a letter. Returns a bit for each. */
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

/* The last that is named has all further seats. */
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
	static const SetupField field = {.kind = SETUP_FLAG};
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

/* Each seat names the first of its side, so those who followed this one go where it goes. */
static void step_ally(Form *form, const SetupField *field, int seat, int step)
{
	int ally = ally_of(form, field, seat);
	do
		ally = modulo(ally + step, seat);
	while (ally && ally_of(form, field, ally));
	set_ally(form, field, seat, ally);
	for (int other = seat + 1; ally && other <= MOST_SEATS; other++)
		if (ally_of(form, field, other) == seat)
			set_ally(form, field, other, ally);
}

void form_step(Form *form, FormRow row, int step)
{
	char word[TAG_SIZE];
	if (row.twist) {
		form->twists ^= row.bit;
		return;
	}
	if (row.field->kind == SETUP_SIDES) {
		step_ally(form, row.field, row.seat, step);
		return;
	}
	int index = str_index(get_value(form, row, word), row.field->steps);
	get_step(row.field, modulo(index + step, get_step(row.field, INT_MAX, word)), word);
	set_value(form, row, word);
}

char *form_label(FormRow row)
{
	if (row.twist)
		return mem_format("%c%s", toupper(*row.twist->name), row.twist->name + 1);
	if (row.field->kind == SETUP_SIDES)
		return mem_format("%c %s", seat_letter(row.seat), row.field->label);
	if (row.seat)
		return mem_format("%s %c", row.field->label, seat_letter(row.seat));
	return mem_format("%s%s", field_is_recipe(row.field) ? "  " : "", row.field->label);
}

char *form_value(const Form *form, FormRow row)
{
	char word[TAG_SIZE];
	char span[SPAN_SIZE];
	if (row.twist)
		return mem_string(form->twists & row.bit ? "on" : "off");
	int number = row.field->kind == SETUP_SIDES ? ally_of(form, row.field, row.seat) : 0;
	if (row.field->kind == SETUP_SIDES)
		return number ? mem_format("with %c", seat_letter(number)) : mem_string("alone");
	const char *value = get_value(form, row, word);
	if (row.field->kind == SETUP_SECONDS && str_to_int(value, 1, INT_MAX, &number))
		value = clock_span(number, span);
	return mem_string(str_starts(value, PROGRAM_PREFIX) ? "program" : value);
}

char *form_advice(const Form *form, FormRow row)
{
	char word[TAG_SIZE];
	if (row.twist)
		return mem_format("A twist: %s.", row.twist->description);
	const char *advice = row.field->advice ? row.field->advice : "";
	int index =
		strchr(advice, '\n') ? str_index(get_value(form, row, word), row.field->steps) : 0;
	for (int i = 0; i < index && strchr(advice, '\n'); i++)
		advice = strchr(advice, '\n') + 1;
	return mem_copy(advice, index < 0 ? 0 : strcspn(advice, "\n"));
}

void form_free(Form *form)
{
	params_free(&form->values);
	free(form->rows);
	*form = (Form){0};
}
