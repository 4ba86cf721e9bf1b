/* The words for tables, people and times, which the screens and --plain share. */
#ifndef HOST_WORDS_H
#define HOST_WORDS_H

#include "engine/game.h"
#include "host/store/presence.h"
#include "host/store/store.h"
#include "host/store/tables.h"

/* How a table stands for that player: "your move", "waiting for ann", "ann won". */
void words_for_table(const TableRow *row, const char *player, char text[SENTENCE_SIZE]);
/* "ann, bob": its players; or only its `winners`, with the reader among them as "you". */
void words_for_players(const TableRow *row, bool winners, const char *reader,
		       char text[SENTENCE_SIZE]);
/* As a new string, what a friend types for that command: "parlor join pier --player NAME". */
char *words_for_friend(const Home *home, const char *command, const char *table);
/* "Cubes: Long Way Round", "in the lobby" */
void words_for_person(const Person *person, char text[SENTENCE_SIZE]);
/* The news of a game that was played alone. Of a daily, it gives no score and no ending. */
NewsItem words_for_result(const char *player, const Journal *journal, const Result *result);
/* A game's title; or its name, if this parlor lacks it. */
const char *words_for_game(const char *name);
/* "now", "3h ago" */
const char *words_for_age(int64_t at, char text[TAG_SIZE]);
/* Who has a seat, or is expected to: a name, or "(free)". */
const char *words_for_seat(const Seat *seat);

/* Puts a refusal on the message line as a sentence, and empties `diags`. */
void words_complain(App *app, Diags *diags);

#endif
