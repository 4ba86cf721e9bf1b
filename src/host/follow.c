#include "host/follow.h"

#include <strings.h>

#include "host/sight.h"
#include "host/store/players.h"

bool follow_find(Visit *visit, const char *player, Person *person)
{
	People people = presence_list(&visit->db);
	int at = 0;
	while (at < people.count && strcasecmp(people.items[at].player, player) != 0)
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
		return diag_error(diags, (Place){0}, "the player %s does not want to be watched",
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

/* Takes the journal over. */
static bool take_up(Follower *follower, Journal journal)
{
	Diags ignored = {0};
	follower->game = game_find(journal.game);
	bool continues = follower->game &&
			 match_follow(&follower->match, follower->game->rules, journal, &ignored);
	if (!follower->game) {
		journal_free(&journal);
		match_close(&follower->match);
	}
	diags_free(&ignored);
	return continues;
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
					 ? sight_veil(follower->visit->app, &follower->match,
						      follower->words)
					 : "Their game can't be shown by this parlor.";
	}
	if (follower->veil)
		match_close(&follower->match);
	return continues && !follower->veil;
}
