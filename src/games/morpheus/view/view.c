/* The screen on which a dream is played. */
#include <string.h>

#include "games/morpheus/view/view.h"

enum { PICTURE_WIDTH = 60, PICTURE_HEIGHT = 16, MOVES_BEFORE_MARKS = 12, SHEET_PAGE = 5 };
enum {
	ACT_MARK = ACT_OWN,
	ACT_BOOKMARKS,
	ACT_TRANSCRIPT,
	ACT_SHEET,
	ACT_EDIT,
	ACT_RELOAD,
	ACT_PICTURE
};
enum { BLOW_MS = 240, FATE_MS = 600 };

/* Letters are typed here, so each of these has a control key, and can also be typed by name. */
static const Binding bindings[] = {
	{ACT_UNDO, "undo", "C-u", "undo"},
	{ACT_REDO, "redo", "C-r", "redo"},
	{ACT_RESTART, "restart", "C-n", "restart"},
	{ACT_HINT, "hint", "C-g", "a hint; again for more"},
	{ACT_MARK, "mark", "C-s", "put a bookmark here"},
	{ACT_BOOKMARKS, "bookmarks", "C-k", "go to a bookmark, or move one"},
	{ACT_TRANSCRIPT, "transcript", "C-t", "save the story so far in a file"},
	{ACT_SHEET, "sheet", "Tab", "the party's sheet, and back"},
	{ACT_PICTURE, "picture", "C-p", "the picture alone, and back"},
	{ACT_EDIT, "edit", "C-o", "edit the cartridge at this event (or type edit)"},
	{ACT_RELOAD, "reload", "C-e F5", "read the cartridge again, and replay your moves"},
	{ACT_QUIT, "quit", "C-d", "leave; a dream is always saved"},
};

static const KeyTable keys = KEY_TABLE_LACKING("morpheus", "In a dream", bindings, "edit");

static void give_tips(Play *play, const DreamView *view)
{
	const DreamState *state = play_state(play);
	int moves = play_journal(play)->done;
	if (view->revealed < tale_end(&state->tale) || state->fate == FATE_FINISHED)
		return;
	if (state->fate == FATE_DEAD)
		play_tip(play, "death", "It was only a dream: {undo} takes back your last choice.");
	else if (state->foe && state->foe->scripted)
		play_tip(play, "warning", "A fight! Read what your enemy is about to do.");
	else if (state->foe)
		play_tip(play, "fight", "A fight! Beside each action is what it would do.");
	else if (!moves && !play_is_strict(play))
		play_tip(play, "act", "Type an action or its first letter, then {accept}.");
	else if (moves >= MOVES_BEFORE_MARKS && !play_journal(play)->policy.limited)
		play_tip(play, "mark", "{mark} bookmarks this place, and {bookmarks} comes back.");
}

static Moment moment_of(const DreamState *state, const Vitals *before, const Vitals *now)
{
	if (state->fate == FATE_DEAD)
		return MOMENT_DIED;
	if (now->fights_won > before->fights_won ||
	    (state->fate == FATE_FINISHED && !dream_state_is_lost(state)))
		return MOMENT_WON;
	double dealt =
		state->foe ? before->values[VALUE_ENEMY_HP] - now->values[VALUE_ENEMY_HP] : 0;
	double taken = before->values[VALUE_HP] - now->values[VALUE_HP];
	return dealt > 0 && dealt >= taken ? MOMENT_STRUCK : taken > 0 ? MOMENT_HURT : MOMENT_NONE;
}

static void changed(Play *play, void *data, Change change)
{
	DreamView *view = data;
	const DreamState *state = play_state(play);
	play->screen.typing = true;
	play->screen.untyped = '?';

	bool opening = change == CHANGE_OPENED && !play_journal(play)->done && state->opening_end &&
		       !state->tale.forgotten && !play_journal(play)->policy.limited;
	if (change == CHANGE_OPENED)
		pager_cut(&view->pager, 0);
	view->page = opening ? PAGE_FRONT : PAGE_STORY;
	view->revealed = opening ? 0 : tale_end(&state->tale);
	Vitals now = {.fights_won = state->fights_won + state->fights_talked};
	memcpy(now.values, state->values, sizeof now.values);
	view->before = change == CHANGE_MOVED ? view->now : now;
	view->now = now;
	view->moment =
		change == CHANGE_MOVED ? moment_of(state, &view->before, &view->now) : MOMENT_NONE;
	if (view->moment != MOMENT_NONE)
		ui_animate(&play->app->ui, &view->animation,
			   view->moment >= MOMENT_WON ? FATE_MS : BLOW_MS);
	prompt_set(&view->prompt, "");
	dream_view_update(play, view);
	if (change == CHANGE_MOVED)
		give_tips(play, view);
}

/* Shows the next section of the opening, from its heading up to the heading after that. */
static void reveal(Play *play, DreamView *view)
{
	const DreamState *state = play_state(play);
	const Passage *passages = state->tale.kept;
	int at = view->revealed;
	if (at >= state->opening_end)
		at = tale_end(&state->tale);
	for (int headings = 0; at < state->opening_end; at++)
		if (passages[at].kind == PASSAGE_HEADING && headings++)
			break;
	view->page = PAGE_STORY;
	view->revealed = at;
	dream_view_update(play, view);
	give_tips(play, view);
}

static bool scroll(DreamView *view, const Input *input)
{
	if (view->page == PAGE_FRONT || !pager_input(&view->pager, input))
		return false;
	view->page = PAGE_STORY;
	view->scrolled = true;
	prompt_set(&view->prompt, "");
	return true;
}

/* What the accept key does with nothing typed. */
static void read_on(Play *play, DreamView *view)
{
	const DreamState *state = play_state(play);
	if (view->page == PAGE_BACK)
		play_do(play, ACT_RESTART);
	else if (view->page >= PAGE_SHEET)
		view->page = PAGE_STORY;
	else if (view->page == PAGE_STORY && pager_has_more(&view->pager))
		scroll(view, &(Input){.action = ACT_PAGE_DOWN});
	else if (view->revealed < tale_end(&state->tale))
		reveal(play, view);
	else if (state->fate != FATE_OPEN && play_journal(play)->policy.limited)
		play_do(play, ACT_BACK);
	else if (state->fate != FATE_OPEN)
		view->page = PAGE_BACK;
	else
		ui_advise(&play->screen, "Type ATTACK, RUN, IGNORE or TALK, then {accept}.");
}

/* False if the action is none of those in `bindings`. */
static bool obey(Play *play, DreamView *view, int action)
{
	const DreamState *state = play_state(play);
	const Card *card = state->ending ? state->ending : dream_state_card(state);
	DreamPage page = action == ACT_SHEET ? PAGE_SHEET : PAGE_PICTURE;
	if ((action >= ACT_UNDO && action <= ACT_HINT) || action == ACT_QUIT)
		play_do(play, action);
	else if (action == ACT_MARK)
		bookmarks_add(play);
	else if (action == ACT_BOOKMARKS)
		bookmarks_open(play);
	else if (action == ACT_TRANSCRIPT)
		transcript_ask(play);
	else if (action == ACT_PICTURE && !dream_state_picture(state))
		ui_say(&play->app->ui, "There is no picture here.");
	else if (action == ACT_EDIT)
		play_edit_file(play, card ? card->place : (Place){.file = state->dream->file});
	else if (action == ACT_RELOAD)
		play_reload(play);
	else if (action != ACT_SHEET && action != ACT_PICTURE)
		return false;
	else if (view->page != PAGE_FRONT)
		view->page = view->page == page ? PAGE_STORY : page;
	return true;
}

static int find_command(const char *word)
{
	for (int i = 0; i < keys.count; i++)
		if (str_among(word, bindings[i].name))
			return bindings[i].action;
	return str_among(word, "q exit") ? ACT_QUIT : str_among(word, "u") ? ACT_UNDO : ACT_NONE;
}

static void submit(Play *play, DreamView *view)
{
	Prompt typed = view->prompt;
	const char *word = str_trim(typed.text);
	int action = dream_find_action(word);
	prompt_set(&view->prompt, "");
	if (!*word)
		read_on(play, view);
	else if (action != NOTHING)
		play_typed_move(play, word, dream_actions[action]);
	else if (!obey(play, view, find_command(word)))
		ui_advise(&play->screen,
			  "The actions are ATTACK, RUN, IGNORE and TALK. {help} has the rest.");
}

/* The arrows write an action's name at the prompt, so that there is only one way to choose. */
static void step_choice(const DreamState *state, DreamView *view, int step)
{
	int chosen = dream_find_action(view->prompt.text);
	chosen = chosen != NOTHING ? chosen : step > 0 ? ACTIONS - 1 : 0;
	do
		chosen = modulo(chosen + (step > 0 ? 1 : -1), ACTIONS);
	while (!state->open[chosen]);
	prompt_set(&view->prompt, dream_actions[chosen]);
}

/* The sheet scrolls only when it has more belongings than rows. */
static bool scroll_sheet(DreamView *view, const Input *input)
{
	int step = input->action == ACT_PAGE_DOWN ? SHEET_PAGE
		   : input->action == ACT_PAGE_UP ? -SHEET_PAGE
						  : input_direction(input).y;
	if (view->page != PAGE_SHEET || !step)
		return false;
	view->sheet_top += step;
	return true;
}

static void click(Play *play, DreamView *view, Point at)
{
	const DreamState *state = play_state(play);
	for (Action action = 0; action < ACTIONS && !play_is_strict(play); action++) {
		if (rect_contains(view->buttons[action], at)) {
			play_move(play, dream_actions[action]);
			return;
		}
	}
	bool more = view->revealed < tale_end(&state->tale) || pager_has_more(&view->pager);
	if (view->page != PAGE_BACK && (more || state->fate != FATE_OPEN))
		read_on(play, view);
}

static bool take_input(Play *play, void *data, const Input *input)
{
	DreamView *view = data;
	Point direction = input_direction(input);
	bool choosing = dream_view_offers_actions(play_state(play), view) &&
			!play_is_strict(play) &&
			(direction.x || (direction.y && view->buttons[ATTACK].width));
	bool spare_space = input->key.code == ' ' && !*view->prompt.text;
	if (input->action == ACT_ACCEPT || (spare_space && !input->key.pasted))
		submit(play, view);
	else if (input->action == ACT_BACK && *view->prompt.text)
		prompt_set(&view->prompt, "");
	else if (input->action == ACT_BACK && view->page >= PAGE_SHEET)
		view->page = PAGE_STORY;
	else if (input->key.code == K_CLICK)
		click(play, view, input->key.at);
	else if (scroll_sheet(view, input))
		return true;
	else if (choosing)
		step_choice(play_state(play), view, direction.x + direction.y);
	else
		return obey(play, view, input->action) || scroll(view, input) ||
		       prompt_key(&view->prompt, input->key.code);
	return true;
}

static void release(void *data)
{
	DreamView *view = data;
	pager_free(&view->pager);
	free(view->transcript);
}

static Point measure(const void *state, Point room)
{
	(void)state;
	return (Point){MIN(room.x, PICTURE_WIDTH), MIN(room.y, PICTURE_HEIGHT)};
}

static void picture(const void *data, int seat, Canvas canvas)
{
	const DreamState *state = data;
	(void)seat;
	if (dream_is_in_run(state->dream))
		draw_latest_passages(state, canvas_inset(canvas, 1, 0));
	else
		cover_draw_front(state->dream, canvas);
}

const View dream_view = {
	.keys = &keys,
	.more_keys = &keys_paging,
	.rules = "A dream is a story that stops, again and again, to ask what you do. There are "
		 "only four answers: ATTACK, RUN, IGNORE and TALK. Type one, or its first letter, "
		 "and press {accept}; or choose with the arrows, or click. With nothing typed, "
		 "{accept} reads on.\n"
		 "\n"
		 "You start with 10 hp for each point of END, and die at 0. Each 100 xp brings a "
		 "level and a point of STR. Where an action shows a stat and a chance, dice will "
		 "be rolled against that stat.\n"
		 "# In a fight\n"
		 "Each round takes one action. If the fight goes on, the enemy then strikes. An "
		 "enemy may change any of these usual rules, so read what it is about to do.\n"
		 "ATTACK\tdeals your STR. A fallen enemy gives xp.\n"
		 "RUN\tescapes, with a chance of 40% and 3% for each point of LUC, up to 90%.\n"
		 "IGNORE\thalves this round's blow, and adds your STA to your next ATTACK.\n"
		 "TALK\tends the fight for half the xp, with a chance of 3% for each point of INT, "
		 "up to 60%.\n"
		 "# Other words\n"
		 "Letters are for typing here, so the usual keys are control keys. You can also "
		 "type undo, redo, restart, hint, mark, bookmarks, transcript, sheet, picture, "
		 "reload or quit.",
	.size = sizeof(DreamView),
	.release = release,
	.changed = changed,
	.input = take_input,
	.draw = dream_view_draw,

	.measure = measure,
	.picture = picture,
};
