/* How a game is set up: who plays each team, who is allied, the fog and the round limit. */
#ifndef INFLUENCE_RULES_LINEUP_H
#define INFLUENCE_RULES_LINEUP_H

#include "engine/twist.h"
#include "games/influence/rules/hexmap.h"

/* The opponents are in order of strength. */
typedef enum {
	AGENT_PERSON,
	AGENT_RANDOM,
	AGENT_EASY,
	AGENT_NORMAL,
	AGENT_HARD,
	AGENT_EXPERT,
	AGENTS,        /* how many can be chosen by name */
	AGENT_PROGRAM, /* exec:COMMAND, which only a command line can start */
} Agent;

/* With no person to give up, a game that stalls must end by itself. */
enum { MOST_ROUNDS = 1000000, UNATTENDED_ROUNDS = 1000 };

/* In the order of lineup_twists. */
typedef enum {
	TWIST_PINCER,
	TWIST_REARGUARD,
	TWIST_SUPPLY,
	TWIST_SIEGE,
	LINEUP_TWISTS
} LineupTwist;

extern const Twist lineup_twists[];

/* The arrays go by team, from 1. */
typedef struct {
	int teams;
	Agent agents[MOST_TEAMS + 1];
	uint8_t sides[MOST_TEAMS + 1];  /* allies share one, from 1; NEUTRAL is on side 0 */
	uint8_t twists[MOST_TEAMS + 1]; /* a bit for each that the team has */
	int rounds;                     /* 0 for no limit */
	bool fog;
	bool no_undo; /* nor hints; the engine enforces it, and the records keep such games apart */
	bool fresh_dice; /* each attack carries dice drawn when it was made, and not the seed's */
	bool skirmish;   /* it is a door of the run, so hints look for a sure win */
} Lineup;

const char *lineup_agent_name(Agent agent);
Agent lineup_agent_named(const char *name); /* AGENTS if there is none */

/* Team 1 is a person, the others are `opponent`, and each is on a side of its own. */
Lineup lineup_default(int teams, Agent opponent);

/*
 * Changes whatever --agents, --alliances, --rounds, --fog, --no-undo and --twists set. The last
 * agent named plays all the teams that remain. False, with an error, if one won't do.
 */
bool lineup_read(Lineup *lineup, const Params *params, Diags *diags);

/* Each has a bit for each team: that the agent plays, or that is on that team's side. */
unsigned lineup_teams_of(const Lineup *lineup, Agent agent);
unsigned lineup_side_of(const Lineup *lineup, int team);

static inline unsigned lineup_people(const Lineup *lineup)
{
	return lineup_teams_of(lineup, AGENT_PERSON);
}

static inline bool lineup_has_twist(const Lineup *lineup, int team, LineupTwist twist)
{
	return lineup->twists[team] >> twist & 1;
}

static inline bool lineup_allied(const Lineup *lineup, int team, int other)
{
	return lineup->sides[team] == lineup->sides[other];
}

#endif
