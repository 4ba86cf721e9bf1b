/* A game's set-up as the rows of a form, made from its fields. */
#ifndef ENGINE_SETUP_FORM_H
#define ENGINE_SETUP_FORM_H

#include "engine/chooser.h"
#include "engine/game.h"

typedef struct {
	const SetupField *field;
	int seat;           /* for a field that has a row for each */
	const Twist *twist; /* for a row that turns one on and off */
	unsigned bit;       /* which stands for that twist */
} FormRow;

/* Starts as {0}. */
typedef struct {
	Params values; /* by a field's name; or for one seat, by the name, a dot and the seat */
	int seats;
	unsigned twists; /* those that are on */
	FormRow *rows;
	int count;
} Form;

/* Whether the field describes the content to be generated. */
bool field_is_recipe(const SetupField *field);

/* Sets a field's values from a set-up, where that has them. */
void form_read(Form *form, const SetupField *field, const Params *params);
/* Adds the field's row, or one for each seat. */
void form_add_rows(Form *form, const SetupField *field);
/* Adds a row for each twist of the list, which may be NULL. */
void form_add_twists(Form *form, const Twist *twists);
/* Sets or removes, in a set-up, what the row's field says. */
void form_write(const Form *form, const SetupField *field, Params *params);

/* As a Chooser's `row`, `values` and `choose`. */
ChooserRow form_describe(const Form *form, FormRow row);
Strings form_values(const Form *form, FormRow row);
void form_step(Form *form, FormRow row, int steps);

void form_free(Form *form);

#endif
