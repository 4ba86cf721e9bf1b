#include "host/watching.h"

#include <strings.h>

#include "engine/play/daily.h"
#include "host/store/store.h"

int sight_seat(const Match *match)
{
	return match_people(match) == 1 ? match->seat : NO_SEAT;
}

const char *sight_veil(const App *app, const Match *match, char text[SENTENCE_SIZE])
{
	const char *secrecy = match->rules->secrecy ? match->rules->secrecy(match->content) : NULL;
	if (secrecy && match_people(match) > 1 && match_result(match).status == STATUS_PLAYING) {
		snprintf(text, SENTENCE_SIZE,
			 "This game is played %s. Its board can be seen when it is over.", secrecy);
		return text;
	}
	if (daily_would_spoil(&app->home, match->journal.key))
		return "This is a daily. You can watch it once you have won it, or the day ends.";
	return NULL;
}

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

bool follow_refresh(Follower *follower)
{
	Db *db = &follower->visit->db;
	Match *match = &follower->match;
	char *path = presence_path(db, follower->person.visit, VISIT_GAME);
	Journal journal = {0};
	bool continues = false;
	follower->veil = "Their game can't be shown by this parlor.";
	if (!presence_is_alive(db, follower->person.visit)) {
		follower->veil = "They have left.";
	} else if (players_is_private(db, follower->person.player)) {
		follower->veil = "They do not want to be watched.";
	} else if (journal_load(&journal, path) == STORED_MISSING || !journal.game) {
		follower->veil = "Their next game will appear here.";
	} else if (!(follower->game = game_find(journal.game))) {
		journal_free(&journal);
	} else {
		continues = match_follow(match, follower->game->rules, journal, DIAGS_IGNORED);
		if (match->state)
			follower->veil = sight_veil(follower->visit->app, match, follower->words);
	}
	if (follower->veil)
		match_close(match);
	free(path);
	db_check(db, NULL);
	return continues && !follower->veil;
}
