/* Shortening a win, since the search waits and rewinds all it can to keep its options open. */
#include "games/iteration/solver/search.h"

#include <string.h>

/* The most that one win may take, whatever is left of the search's own allowance. */
enum { MOST_EFFORT = 50 << 20, REPLAY_EFFORT = 100 };

typedef enum { ROLE_OTHER, ROLE_WAIT, ROLE_REWIND, ROLE_STEP_OUT } MoveRole;

/* A move, and what it did. */
typedef struct {
	char letter;
	MoveRole role;
	int tick; /* the earlier of the times between which it goes */
	int self; /* in control after it, for a step out; before it, for the rest */
	bool cut;
} Note;

typedef struct {
	const LevelState *from;
	Effort *effort;
	Note *notes, *trial;
	int count;
} Polisher;

/* Plays the notes that aren't cut, and if they still win, keeps those that did something. */
static bool try_cuts(Polisher *polisher)
{
	LevelState state = level_state_copy(polisher->from);
	int count = 0;
	for (Note *old = polisher->notes; old < polisher->notes + polisher->count; old++) {
		Note note = {.letter = old->letter, .tick = state.time, .self = state.current};
		bool was_inside = state.inside;
		if (!old->cut && level_state_play(&state, note.letter)) {
			note.role = note.letter == 'x' ? ROLE_WAIT : ROLE_OTHER;
			if (state.inside || was_inside)
				note.role = state.inside ? ROLE_REWIND : ROLE_STEP_OUT;
			note.tick = MIN(note.tick, state.time);
			note.self = was_inside ? state.current : note.self;
			polisher->trial[count++] = note;
		}
		old->cut = false;
	}
	bool won = state.status == STATUS_WON;
	effort_spend(polisher->effort, REPLAY_EFFORT + polisher->count * (3 + state.count));
	level_state_free(&state);
	if (won) {
		memcpy(polisher->notes, polisher->trial, (size_t)count * sizeof(Note));
		polisher->count = count;
	}
	return won;
}

static void cut(Polisher *polisher, int first, int count)
{
	for (int i = first; i < first + count; i++)
		polisher->notes[i].cut = true;
}

/* Takes the waits' stretch of time out of every move up to `end`, rewinding included. */
static bool cut_time(Polisher *polisher, int first, int count, int end)
{
	int start = polisher->notes[first].tick;
	for (Note *note = &polisher->notes[first]; note < polisher->notes + end; note++)
		note->cut = note->role != ROLE_STEP_OUT && note->tick >= start &&
			    note->tick < start + count &&
			    note < polisher->notes + polisher->count - 1;
	return try_cuts(polisher);
}

/* Drops the waits, and has their self step out that much later. */
static bool cut_birth(Polisher *polisher, int first, int count)
{
	const Note *notes = polisher->notes;
	int birth = first;
	while (birth >= 0 &&
	       (notes[birth].role != ROLE_STEP_OUT || notes[birth].self != notes[first].self))
		birth--;
	if (birth <= count || notes[birth - count - 1].role != ROLE_REWIND)
		return false;
	cut(polisher, birth - count, count);
	cut(polisher, first, count);
	return try_cuts(polisher);
}

/* The move at which the self that makes this one is back from its next trip; or the end. */
static int end_of_trip(const Polisher *polisher, int at)
{
	int self = polisher->notes[at].self;
	while (at < polisher->count && polisher->notes[at].role != ROLE_STEP_OUT)
		at++;
	while (at < polisher->count && polisher->notes[at].self > self)
		at++;
	return at;
}

static bool shorten_run(Polisher *polisher, int first, int length)
{
	bool waits = polisher->notes[first].role == ROLE_WAIT;
	int trip_end = end_of_trip(polisher, first);
	if (!waits && trip_end < polisher->count) {
		cut(polisher, first, trip_end - first);
		if (try_cuts(polisher))
			return true;
	}
	for (int count = length; count > 0; count /= 2) {
		int at = first + length - count;
		if (waits &&
		    (cut_time(polisher, at, count, polisher->count) ||
		     cut_time(polisher, at, count, trip_end) || cut_birth(polisher, at, count)))
			return true;
		cut(polisher, at, count);
		if (try_cuts(polisher))
			return true;
	}
	return false;
}

/*
 * Each run of waits or of rewinding is cut back for as long as the rest still wins. A wait can
 * seldom go alone, because the moves after it are tied to the clock; so it is also tried together
 * with the moves that cross the same ticks later on.
 */
char *polish_moves(const LevelState *from, const char *moves, int count, Effort *effort)
{
	Note *notes = NEW_ARRAY(Note, 2 * count);
	Polisher polisher = {from, effort, notes, notes + count, count};
	int64_t stop_at = effort->spent + MOST_EFFORT;
	for (int i = 0; i < count; i++)
		polisher.notes[i].letter = moves[i];
	for (bool shorter = try_cuts(&polisher); shorter;) {
		shorter = false;
		for (int at = 0, end;
		     at < polisher.count && effort->spent < stop_at && !effort->stopped; at = end) {
			end = at + 1;
			while (end < polisher.count && notes[end].role == notes[at].role &&
			       notes[end].self == notes[at].self)
				end++;
			if ((notes[at].role == ROLE_WAIT || notes[at].role == ROLE_REWIND) &&
			    shorten_run(&polisher, at, end - at)) {
				shorter = true;
				end = at;
			}
		}
	}
	char *letters = NEW_ARRAY(char, polisher.count + 1);
	for (int i = 0; i < polisher.count; i++)
		letters[i] = notes[i].letter;
	free(notes);
	return letters;
}
