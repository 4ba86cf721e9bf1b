#include "games/morpheus/view/plain.h"

#include "base/utf8.h"
#include "engine/play/bookmarks.h"
#include "games/morpheus/view/party.h"
#include "games/morpheus/view/transcript.h"

enum { WORD_SIZE = 16 };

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

/* Returns whether the game has gone to one. */
static bool use_bookmarks(Session *session, bool marking, const char *number, FILE *out,
			  Diags *diags)
{
	int slot = 0;
	if (match_refusal(&session->match, AID_RESTART))
		fputs("This game has no bookmarks.\n", out);
	else if (*number && !str_to_int(number, 1, PLAY_BOOKMARKS, &slot))
		fprintf(out, "Bookmarks are numbered from 1 to %d.\n", PLAY_BOOKMARKS);
	else if (marking)
		set_bookmark(session, slot, out, diags);
	else if (!slot)
		list_bookmarks(session, out);
	else
		return bookmark_recall(session, slot, diags);
	return false;
}

static void give_transcript(const Session *session, const char *path, FILE *out, Diags *diags)
{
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

PlainReply dream_obey_plain(Session *session, const char *line, FILE *out)
{
	char word[WORD_SIZE];
	str_word(&line, word, sizeof word);
	const char *rest = str_skip_blanks(line);
	Diags diags = {0};
	bool jumped = false;
	if (str_among(word, "help") && !*rest)
		fputs("Also: sheet, mark [N], bookmarks [N], transcript [FILE].\n", out);
	else if (str_among(word, "sheet"))
		party_print(session->match.state, out);
	else if (str_among(word, "mark bookmarks"))
		jumped = use_bookmarks(session, str_among(word, "mark"), rest, out, &diags);
	else if (str_among(word, "transcript"))
		give_transcript(session, rest, out, &diags);
	else
		return PLAIN_UNKNOWN;
	if (diags_errors(&diags)) {
		utf8_print(out, diags_worst(&diags)->message);
		fputc('\n', out);
	}
	diags_free(&diags);
	return jumped ? PLAIN_JUMPED : PLAIN_ANSWERED;
}
