#include "games/influence/view/plain.h"

#include "base/str.h"
#include "engine/play/session.h"
#include "games/influence/rules/words.h"

static void tell_attacks(const HexMapState *state, int first, FILE *out)
{
	char text[SENTENCE_SIZE];
	for (const Event *event = state->events + first; event < state->events + state->event_count;
	     event++)
		if (event->order.kind != ORDER_GROW &&
		    words_for_event(state, event, NO_SEAT, NO_SEAT, WORDS_WITH_PLACES, text))
			fprintf(out, "%s.\n", text);
}

PlainReply hexmap_obey_plain(Session *session, const char *line, FILE *out)
{
	if (str_among(line, "help")) {
		fputs("Once you are out, watch follows a round, and finish skips to the end.\n", out);
		return PLAIN_ANSWERED;
	}
	if (!str_among(line, "watch finish"))
		return PLAIN_UNKNOWN;
	Match *match = &session->match;
	const HexMapState *state = match->state;
	if (state->battle.phase == PHASE_OVER || match_outcome(match).status == STATUS_PLAYING) {
		fputs(state->battle.phase == PHASE_OVER ? "The game is over.\n"
							: "You are still in the game.\n",
		      out);
		return PLAIN_ANSWERED;
	}
	bool to_end = str_among(line, "finish");
	int round = state->battle.round;
	int first = state->event_count;
	match->watching = true;
	while ((to_end || state->battle.round == round) && session_others_move(session, true))
		state = match->state;
	match->watching = false;
	if (!to_end)
		tell_attacks(state, first, out);
	return PLAIN_JUMPED;
}
