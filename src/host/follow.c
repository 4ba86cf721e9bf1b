#include "host/follow.h"

#include "host/sight.h"
#include "host/store/players.h"
#include "host/table/referee.h"

bool follow_find(Visit *visit, const char *player, Person *person)
{
	People people = presence_list(&visit->db);
	int at = 0;
	while (at < people.count && !str_equal(people.items[at].player, player))
		at++;
	if (at < people.count)
		*person = people.items[at];
	free(people.items);
	db_check(&visit->db, NULL);
	return at < people.count;
}

bool follow_begin(Follower *follower, Visit *visit, const Person *person, Stop stop, Diags *diags)
{
	if (person->visit == visit->presence.id)
		return diag_error(diags, (Place){0}, "you can't watch yourself");
	if (person->private)
		return diag_error(diags, (Place){0}, "%s does not want to be watched",
				  person->player);
	*follower = (Follower){.visit = visit, .context = stop.context, .person = *person};
	stop.activity = (Activity){
		.doing = DOING_WATCH, .title = follower->person.player, .watching = person->visit};
	visit_enter(visit, stop);
	wake_visit(&visit->db, person->visit, WAKE_WATCHED);
	return true;
}

void follow_end(Follower *follower)
{
	visit_leave(follower->visit, follower->context);
	wake_visit(&follower->visit->db, follower->person.visit, WAKE_WATCHED);
	match_close(&follower->match);
}

bool journal_continues(const Journal *earlier, const Journal *later)
{
	Journal start = *later;
	start.count = start.done = earlier->done;
	Journal before = *earlier;
	before.count = earlier->done;
	return later->done >= earlier->done && journal_equal(&before, &start);
}

/* Takes the journal over. */
static bool take_up(Follower *follower, Journal journal)
{
	Match *match = &follower->match;
	bool continues = match->state && journal_continues(&match->journal, &journal);
	for (int i = match->journal.done; continues && i < journal.done; i++)
		continues = match_take(match, journal.moves[i].text, journal.moves[i].leads);
	if (continues) {
		journal_free(&journal);
		return true;
	}
	Diags ignored = {0};
	match_close(match);
	follower->game = game_named(journal.game, &ignored);
	if (follower->game)
		match_open(match, follower->game->rules, journal, &ignored);
	else
		journal_free(&journal);
	diags_free(&ignored);
	return false;
}

bool follow_refresh(Follower *follower)
{
	Db *db = &follower->visit->db;
	const Person *person = &follower->person;
	char *path = presence_live_path(db, person->visit);
	Journal journal = {0};
	if (!presence_is_alive(db, person->visit))
		follower->veil = "They have left.";
	else if (players_is_private(db, person->player))
		follower->veil = "They do not want to be watched.";
	else if (journal_load(&journal, path) == STORED_MISSING || !journal.game)
		follower->veil = "Their next game will appear here.";
	free(path);
	db_check(db, NULL);

	bool continues = false;
	if (journal.game) {
		continues = take_up(follower, journal);
		follower->veil = follower->match.state
					 ? sight_veil(follower->visit->app, &follower->match)
					 : "Their game can't be shown by this parlor.";
	}
	if (follower->veil)
		match_close(&follower->match);
	return continues && !follower->veil;
}
