#include "engine/play/program.h"

#include <string.h>

enum { USUAL_MOVE_MS = 5000, MOST_MOVE_SECONDS = 3600 };

char *programs_agent(const Params *options, int seat)
{
	const char *name = options ? params_get(options, "agents") : NULL;
	if (!name)
		return mem_string("");
	while (--seat > 0 && strchr(name, ','))
		name = strchr(name, ',') + 1;
	char *agent = mem_copy(name, strcspn(name, ","));
	mem_replace(&agent, str_trimmed(agent));
	return agent;
}

bool programs_move_time(const Params *options, Millis *time, Diags *diags)
{
	const char *given = params_get(options, "move-time");
	double seconds = 0;
	bool sound = given && str_to_double(given, &seconds) && seconds > 0 &&
		     seconds <= MOST_MOVE_SECONDS;
	*time = sound ? (Millis)(seconds * 1000) : USUAL_MOVE_MS;
	return sound || !given ||
	       diag_usage(diags, "--move-time takes seconds, above 0 and up to %d; not \"%s\"",
			  MOST_MOVE_SECONDS, given);
}

static void list_move(void *moves, const char *move, const char *meaning)
{
	(void)meaning;
	json_array_append_new(moves, json_string(move));
}

static char *question_for(const Match *match, int seat, bool first, bool last)
{
	json_t *object = json_object();
	json_t *moves = json_array();
	match->rules->report(match->state, seat, object);
	if (!last)
		match->rules->moves(match->state, list_move, moves);
	json_object_set_new(object, "seat", json_integer(seat));
	json_object_set_new(object, "moves", moves);
	if (first && match->rules->report_setting)
		match->rules->report_setting(match->state, object);
	char *text = json_dumps(object, JSON_COMPACT);
	json_decref(object);
	return text;
}

static void dismiss(Programs *programs, const Match *match, int seat)
{
	Child *child = &programs->children[seat];
	if (child->pid) {
		char *farewell = question_for(match, seat, false, true);
		child_tell(child, farewell);
		free(farewell);
	}
	child_stop(child);
	mem_replace(&programs->questions[seat], NULL);
}

void programs_close(Programs *programs, const Match *match)
{
	for (int seat = 1; seat <= MOST_SEATS; seat++)
		dismiss(programs, match, seat);
	mem_replace(&programs->notice, NULL);
}

static bool make_move(Match *match, int seat, const char *move)
{
	return match_move_as(match, seat, move, false, NULL) == MOVE_DONE;
}

/* Takes over `fault`, which is a clause. */
static bool forfeit(Programs *programs, Match *match, int seat, char *fault)
{
	mem_replace(&programs->notice,
		    mem_format("The program in seat %d forfeits: %s.", seat, fault));
	free(fault);
	bool resigned = make_move(match, seat, match->rules->resignation);
	dismiss(programs, match, seat);
	return resigned;
}

/* False, with a notice, if the command line names no program for the seat, or it can't start. */
static bool start(Programs *programs, int seat)
{
	char *agent = programs_agent(programs->options, seat);
	const char *command =
		str_starts(agent, PROGRAM_PREFIX) ? agent + strlen(PROGRAM_PREFIX) : "";
	if (!programs->options)
		mem_replace(&programs->notice,
			    mem_format("Seat %d is a program's, and none may run here.", seat));
	else if (!*command)
		mem_replace(&programs->notice,
			    mem_format("Seat %d is a program's. To go on, name it with --agents.",
				       seat));
	else if (!child_start(&programs->children[seat], command, programs->muted))
		mem_replace(&programs->notice,
			    mem_format("The program in seat %d could not be started.", seat));
	free(agent);
	return programs->children[seat].pid;
}

/* Returns whether the match moved. After an undo the answer may be to another question. */
static bool converse(Programs *programs, Match *match, int seat, bool first, bool wait)
{
	Child *child = &programs->children[seat];
	char **asked = &programs->questions[seat];
	char line[CHILD_LINE_SIZE];
	Millis time;
	programs_move_time(programs->options, &time, DIAGS_IGNORED);
	char *question = question_for(match, seat, false, false);
	ChildNews news = CHILD_SPOKE;
	for (bool stale = true; stale && news == CHILD_SPOKE;) {
		if (!*asked) {
			*asked = mem_string(question);
			programs->deadline = clock_now() + time;
			char *longer = first ? question_for(match, seat, true, false) : NULL;
			child_tell(child, longer ? longer : question);
			free(longer);
		}
		stale = !str_equal(*asked, question);
		news = child_listen(child, wait ? programs->deadline : 0, line);
		if (news == CHILD_SPOKE)
			mem_replace(asked, NULL);
	}
	free(question);

	if (news == CHILD_GONE)
		return forfeit(programs, match, seat, mem_string("it exited"));
	if (news == CHILD_SILENT)
		return clock_now() >= programs->deadline &&
		       forfeit(programs, match, seat,
			       mem_format("it was silent for %g s", (double)time / 1000));
	line[strcspn(line, "\r")] = '\0';
	const char *answer = str_trim(line);
	return make_move(match, seat, answer) ||
	       forfeit(programs, match, seat,
		       mem_format("\"%.*s\" is not a legal move", MOVE_SIZE, answer));
}

int programs_turn(const Match *match)
{
	int seat = match_turn(match);
	return match->seats[seat] == SEAT_PROGRAM && match_is_waiting(match) &&
			       !match_is_full(match)
		       ? seat
		       : NO_SEAT;
}

bool programs_move(Programs *programs, Match *match, bool wait)
{
	int seat = programs_turn(match);
	bool first = !programs->children[seat].pid;
	bool moved = seat && (!first || start(programs, seat)) &&
		     converse(programs, match, seat, first, wait);
	for (seat = 1; seat <= MOST_SEATS && match_turn(match) == NO_SEAT; seat++)
		dismiss(programs, match, seat);
	return moved;
}

const Child *programs_awaited(const Programs *programs, const Match *match)
{
	int seat = programs_turn(match);
	return programs->questions[seat] ? &programs->children[seat] : NULL;
}
