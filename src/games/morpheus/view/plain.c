/* A story's own words under --plain. */
#include "games/morpheus/morpheus.h"

#include "base/utf8.h"
#include "engine/play/bookmarks.h"
#include "games/morpheus/view/party.h"
#include "games/morpheus/view/transcript.h"

static void list_bookmarks(const Session *session, FILE *out)
{
	int found = 0;
	for (int slot = 1; slot <= PLAY_BOOKMARKS; slot++) {
		char place[SENTENCE_SIZE];
		if (!bookmark_describe(session, slot, place))
			continue;
		fprintf(out, "%d: ", slot);
		utf8_print(out, place);
		fputc('\n', out);
		found++;
	}
	fputs(found ? "Type bookmarks and a number to go there.\n"
		    : "There are no bookmarks. Type mark to put one here.\n",
	      out);
}

/* With no slot, in the first that is free. */
static void set_bookmark(Session *session, int slot, FILE *out, Diags *diags)
{
	char place[SENTENCE_SIZE];
	for (int i = 1; !slot && i <= PLAY_BOOKMARKS; i++)
		slot = bookmark_describe(session, i, place) ? 0 : i;
	if (!slot)
		fputs("All are in use. Type mark and a number to move one here.\n", out);
	else if (bookmark_set(session, slot, diags))
		fprintf(out, "Bookmark %d is here.\n", slot);
}

/* Sets *slot to the number that was typed, or 0. False, with an error, if it can't be used. */
static bool read_slot(const Session *session, const char *number, int *slot, Diags *diags)
{
	*slot = 0;
	if (match_refusal(&session->match, AID_RESTART))
		return diag_error(diags, (Place){0}, "this game has no bookmarks");
	return !*number || str_to_int(number, 1, PLAY_BOOKMARKS, slot) ||
	       diag_error(diags, (Place){0}, "bookmarks are numbered from 1 to %d", PLAY_BOOKMARKS);
}

static void mark(void *session, const char *number, Diags *diags)
{
	int slot;
	if (read_slot(session, number, &slot, diags))
		set_bookmark(session, slot, stdout, diags);
}

static void use_bookmarks(void *session, const char *number, Diags *diags)
{
	int slot;
	if (!read_slot(session, number, &slot, diags))
		return;
	if (slot)
		bookmark_recall(session, slot, diags);
	else
		list_bookmarks(session, stdout);
}

static void give_transcript(void *context, const char *path, Diags *diags)
{
	const Session *session = context;
	FILE *out = stdout;
	const Home *home = &session->app->home;
	const Match *match = &session->match;
	if (!*path)
		transcript_print(&match->journal, match->state, out);
	else if (!home_may_read(home, path, diags))
		return;
	else if (path_exists(path))
		fputs("That file exists. Choose another name.\n", out);
	else if (transcript_write(home, &match->journal, match->state, path, diags))
		fputs("The story so far is saved.\n", out);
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
