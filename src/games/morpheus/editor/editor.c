/*
 * Editing a dream. The writing is done in the writer's own editor; this screen is what they come
 * back to, with the faults found and the events to play from.
 */
#include "games/morpheus/morpheus.h"

#include <string.h>

#include "base/quota.h"
#include "engine/chooser.h"
#include "games/morpheus/format/format.h"
#include "ui/pager.h"
#include "ui/widgets.h"

enum { ACT_EDIT = ACT_OWN, ACT_PLAY, ACT_FIND, ACT_FAULTS, ACT_CHECK };
enum { ID_WIDTH = 22, NOT_FOUND_STATUS = 127 };

static const Binding bindings[] = {
	{ACT_EDIT, "edit", "e", "open your editor at the first error, or the chosen event"},
	{ACT_PLAY, "play", "p", "play from the beginning"},
	{ACT_FIND, "find", "/", "find an event by its id"},
	{ACT_FAULTS, "warnings", "w", "read all the warnings"},
	{ACT_CHECK, "check", "r F5", "check the file again, after a change made elsewhere"},
};

const KeyTable keys_dream_editor = KEY_TABLE_LACKING("morpheus-editor", "Writing a dream", bindings,
						     "edit play find warnings check");

static const char starter[] =
	"- A line that starts with a dash is a comment. parlor-dream(5) has the whole language.\n"
	"- Save and leave your editor, and parlor checks the file and offers to play it.\n"
	"\n"
	"[META]\n"
	"TITLE : A New Dream\n"
	"- Without the next line, there are no items, tests or fights of your own design.\n"
	"FORMAT : parlor 2\n"
	"\n"
	"[SETTING]\n"
	"A house that you almost remember.\n"
	"\n"
	"- You start with 10 hp for each point of END, and deal STR in a fight.\n"
	"[PARTY]\n"
	"TYPE : Sleeper\n"
	"STR : 5\n"
	"END : 3\n"
	"\n"
	"[ENEMIES]\n"
	"@shadow :\n"
	"NAME : The Shadow\n"
	"DESCRIPTION : It is your own, but taller.\n"
	"ATTACK_PROMPT : It leans on you.\n"
	"HEALTH : 12\n"
	"DAMAGE : 4\n"
	"XP_REWARD : 50\n"
	"\n"
	"- An event has a TEXT and an answer to each of the four actions.\n"
	"- An action may have a consequence: + 10 hp, -1 xp, combat, or runevent id.\n"
	"[EVENTS]\n"
	"@stairs :\n"
	"TEXT : Something is breathing on the stairs.\n"
	"ENEMY : shadow\n"
	"ATTACK : You take the stairs two at a time.\n"
	"ATTACK_CONSEQUENCE : combat\n"
	"RUN : You find a door that wasn't there before.\n"
	"RUN_CONSEQUENCE : runevent garden\n"
	"IGNORE : You go back to sleep.\n"
	"IGNORE_CONSEQUENCE : + 10 hp\n"
	"TALK : It holds its breath, to listen.\n"
	"\n"
	"@garden :\n"
	"TEXT : It is noon in the garden.\n"
	"ATTACK : You behead a dandelion.\n"
	"RUN : The lawn goes on for ever.\n"
	"IGNORE : You insist that it is night, and so it is.\n"
	"TALK : The roses have been longing for news.\n"
	"\n"
	"- Events come in the order of these numbers.\n"
	"[ORDER]\n"
	"1 : stairs\n";

typedef struct {
	Chooser chooser; /* of the events; or for --plain, of the faults while there are errors */
	const Game *game;
	char *path;
	bool editing; /* the writer's own editor has the file open */
	Dream *dream; /* NULL while it has errors */
	Diags diags;
	Pager errors;
} DreamEditor;

static void forget(DreamEditor *editor)
{
	dream_free(editor->dream);
	editor->dream = NULL;
	diags_free(&editor->diags);
	pager_free(&editor->errors);
}

static void check(DreamEditor *editor)
{
	Chooser *chooser = &editor->chooser;
	forget(editor);
	bool strict = params_get(&chooser->app->options, "strict");
	editor->dream = dream_check_file(&chooser->app->home, editor->path, strict, &editor->diags);
	char *tally = diags_tally(&editor->diags);
	snprintf(chooser->status, sizeof chooser->status, "%s", tally ? tally : "no faults");
	free(tally);
	chooser->list.count = editor->dream ? editor->dream->events.count : editor->diags.count;
	if (editor->dream)
		chooser->list.chosen = MIN(chooser->list.chosen, chooser->list.count - 1);
	else
		editor->errors = pager_of_diags(&editor->diags);
}

/* Opens the writer's editor at the first error; or else at `event`, or the first warning. */
static void edit_outside(DreamEditor *editor, const Card *event)
{
	const Diag *fault = diags_worst(&editor->diags);
	Place place = event ? event->place : (Place){.file = editor->path};
	char *file = fault ? mem_copy(fault->text, fault->file_size) : NULL;
	if (fault && fault->line && (fault->severity == DIAG_ERROR || !event))
		place = (Place){path_exists(file) ? file : editor->path, fault->line, 1};
	Diags diags = {0};
	editor->editing = app_edit_outside(editor->chooser.app, place, &diags);
	app_complain(editor->chooser.app, &diags);
	free(file);
}

static void resume(Screen *screen)
{
	DreamEditor *editor = (DreamEditor *)screen;
	int status = editor->editing ? editor->chooser.app->outside_status : 0;
	if (status == NOT_FOUND_STATUS)
		ui_complain(screen->ui, "Your editor was not found. Set VISUAL or EDITOR to one.");
	else if (status)
		ui_complain(screen->ui, "Your editor ended with status %d.", status);
	editor->editing = false;
	check(editor);
}

static ChooserRow describe(Chooser *chooser, int index)
{
	const DreamEditor *editor = (DreamEditor *)chooser;
	if (!editor->dream)
		return (ChooserRow){.label = mem_string(editor->diags.items[index].text)};
	const Card *event = editor->dream->cards[index];
	const char *text = dream_plain_clause(event, KEY_TEXT)->text;
	return (ChooserRow){mem_string(event->id), .value = mem_copy(text, strcspn(text, "\n"))};
}

static void draw_event(void *chooser, int index, bool chosen, Canvas row)
{
	ChooserRow event = describe(chooser, index);
	int width = MIN(ID_WIDTH, row.width / 2);
	text_fit(canvas_pane(row, 0, 0, width - 1, 1), 0, 0, chosen ? "ui.chosen" : "ui.text",
		 event.label);
	text_fit(row, width, 0, "ui.faint", event.value);
	chooser_row_free(&event);
}

static void draw(Screen *screen, Canvas canvas)
{
	DreamEditor *editor = (DreamEditor *)screen;
	/* A test that fails is an error, but the dream can still be played. */
	int warnings = editor->diags.count;
	Canvas body = canvas_inset(
		widget_header(canvas, path_base(editor->path), editor->chooser.status), 1, 0);
	widget_rule(body, 0);
	if (!editor->dream) {
		pager_draw(&editor->errors, canvas_pane(body, 0, 1, body.width, body.height - 1));
		screen->hints = "{edit} edit  {quit} leave  {down}{up} scroll  {check} check again";
		return;
	}
	int y = 1;
	if (warnings) {
		int most = body.height / 3;
		Canvas first = canvas_pane(body, 0, y, body.width, most);
		int rows = text_wrap(first, "ui.warn", diags_worst(&editor->diags)->text);
		y += MIN(rows, most) + 1;
	}
	canvas_text(body, 0, y++, "morpheus.heading", "Play from an event");
	list_draw(&editor->chooser.list, canvas_pane(body, 0, y, body.width, body.height - y),
		  draw_event, editor);
	screen->hints = warnings ? "{accept} play from here  {edit} edit  {warnings} warnings  "
				   "{play} play it all  {quit} leave"
				 : "{accept} play from here  {edit} edit  {play} play it all  "
				   "{find} find  {quit} leave";
}

/* The entry has no key, so this is a trial, which leaves no save and no record. */
static void play_from(DreamEditor *editor, const char *event)
{
	Entry entry = {.path = mem_string(editor->path)};
	params_set(&entry.params, "from", event);
	game_try(editor->chooser.app, editor->game, &entry, game_open);
	entry_free(&entry);
}

static void answer_find(Screen *screen, const char *word)
{
	DreamEditor *editor = (DreamEditor *)screen;
	List *list = &editor->chooser.list;
	int found = table_get(&editor->dream->events.index, word);
	for (int i = 1; i <= list->count && found == NOTHING; i++)
		if (strcasestr(editor->dream->cards[(list->chosen + i) % list->count]->id, word))
			found = (list->chosen + i) % list->count;
	if (found == NOTHING)
		ui_say(screen->ui, "No event has that in its id.");
	else
		list->chosen = found;
}

static bool take_input(Screen *screen, const Input *input)
{
	DreamEditor *editor = (DreamEditor *)screen;
	if (input->action == ACT_EDIT || (input->action == ACT_ACCEPT && !editor->dream)) {
		edit_outside(editor, editor->dream
					     ? editor->dream->cards[editor->chooser.list.chosen]
					     : NULL);
	} else if (input->action == ACT_CHECK) {
		check(editor);
		ui_say(screen->ui, "Checked: %s.", editor->chooser.status);
	} else if (input->action == ACT_FAULTS && editor->diags.count) {
		pager_push_diags(screen->ui, "Warnings", &editor->diags);
	} else if (input->action == ACT_FAULTS || (input->action == ACT_PLAY && !editor->dream)) {
		ui_say(screen->ui,
		       editor->dream ? "There are no warnings." : "Mend the errors first.");
	} else if (!editor->dream) {
		return pager_input(&editor->errors, input);
	} else if (input->action == ACT_PLAY) {
		play_from(editor, NULL);
	} else if (input->action == ACT_FIND) {
		question_ask(screen, "/", "", answer_find);
	} else if (list_input(&editor->chooser.list, input) == LIST_ACCEPTED) {
		play_from(editor, editor->dream->cards[editor->chooser.list.chosen]->id);
	} else {
		return false;
	}
	return true;
}

static void release(Screen *screen)
{
	DreamEditor *editor = (DreamEditor *)screen;
	forget(editor);
	free(editor->path);
}

bool dream_editor_open(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	static const ChooserKind kind = {
		{.draw = draw, .input = take_input, .resume = resume, .release = release},
		.row = describe};
	if (!app_edit_outside(app, (Place){.file = entry->path}, diags))
		return false;
	if (!path_exists(entry->path) &&
	    !quota_write(&app->home, entry->path, starter, strlen(starter), diags)) {
		mem_replace(&app->outside_file, NULL);
		return false;
	}
	DreamEditor *editor = NEW(DreamEditor);
	*editor = (DreamEditor){.game = game, .path = mem_string(entry->path), .editing = true};
	editor->chooser.screen = (Screen){
		.keys = {&keys_dream_editor},
		.hints = "{accept} play  {edit} {play} {warnings} {check}", /* for --plain */
		.rules = "A dream is written in your own editor, which VISUAL or EDITOR names. "
			 "Each time that you leave it, the file is checked. Once it has no errors, "
			 "{accept} plays from the chosen event, with the party as it starts and no "
			 "flag set. Such a trial is neither saved nor recorded.\n"
			 "\n"
			 "parlor-dream(5) describes the language.",
		.anchor = true,
	};
	chooser_push(app, &editor->chooser, &kind, path_base(entry->path));
	check(editor);
	edit_outside(editor, NULL);
	return true;
}
