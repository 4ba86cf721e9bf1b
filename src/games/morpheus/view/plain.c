/* A story's own words under --plain. */
#include "games/morpheus/view/view.h"

#include "base/utf8.h"
#include "engine/play/bookmarks.h"

/* Sets *slot to the number that was typed, or 0. False, with an error, if it can't be used. */
static bool read_slot(const Session *session, const char *number, int *slot, Diags *diags)
{
	*slot = 0;
	if (match_refusal(&session->match, AID_RESTART))
		return diag_error(diags, (Place){0}, "this game has no bookmarks");
	return !*number || str_to_int(number, 1, PLAY_BOOKMARKS, slot) ||
	       diag_error(diags, (Place){0}, "bookmarks are numbered from 1 to %d", PLAY_BOOKMARKS);
}

/* With no number, this takes the first slot that is free. */
static void mark(void *session, const char *number, Diags *diags)
{
	int slot;
	char place[SENTENCE_SIZE];
	if (!read_slot(session, number, &slot, diags))
		return;
	for (int i = 1; !slot && i <= PLAY_BOOKMARKS; i++)
		slot = bookmark_describe(session, i, place) ? 0 : i;
	if (!slot)
		puts("All are in use. Type mark and a number to move one here.");
	else if (bookmark_set(session, slot, diags))
		printf("Bookmark %d is here.\n", slot);
}

static void list_bookmarks(const Session *session)
{
	bool found = false;
	for (int slot = 1; slot <= PLAY_BOOKMARKS; slot++) {
		char place[SENTENCE_SIZE];
		if (bookmark_describe(session, slot, place)) {
			utf8_print_line(stdout, "%d: %s", slot, place);
			found = true;
		}
	}
	puts(found ? "Type bookmarks and a number to go there."
		   : "There are no bookmarks. Type mark to put one here.");
}

static void use_bookmarks(void *session, const char *number, Diags *diags)
{
	int slot;
	if (!read_slot(session, number, &slot, diags))
		return;
	if (slot)
		bookmark_recall(session, slot, diags);
	else
		list_bookmarks(session);
}

static void give_transcript(void *context, const char *path, Diags *diags)
{
	const Session *session = context;
	const Home *home = &session->app->home;
	const Match *match = &session->match;
	if (!*path)
		transcript_print(&match->journal, match->content, stdout);
	else if (!home_may_read(home, path, diags))
		return;
	else if (path_exists(path))
		puts("That file exists. Choose another name.");
	else if (transcript_write(home, &match->journal, match->content, path, diags))
		puts("The story so far is saved.");
}

static void print_sheet(void *context, const char *rest, Diags *diags)
{
	(void)rest, (void)diags;
	party_print(((const Session *)context)->match.state, stdout);
}

const PlainCommand dream_plain_commands[] = {
	{"sheet", NULL, NULL, print_sheet},
	{"mark", "[N]", NULL, mark},
	{"bookmarks", "[N]", NULL, use_bookmarks},
	{"transcript", "[FILE]", NULL, give_transcript},
	{0},
};
