#include "games/influence/rules/lineup.h"

#include <ctype.h>
#include <string.h>

#include "base/str.h"
#include "engine/rules.h"

const Twist lineup_twists[] = {
	{"pincer", "a cell that you catch between two of yours is taken too"},
	{"rearguard", "a cell that takes another keeps half of its troops"},
	{"supply", "troops behind your front can be placed again when you grow"},
	{"siege", "a rival's cell that faces several of yours loses troops"},
	{0},
};

const char *lineup_agent_name(Agent agent)
{
	static const char *const names[] = {"person", "random", "easy", "normal", "hard", "expert"};
	return agent == AGENT_PROGRAM ? "program" : names[agent];
}

Lineup lineup_default(int teams, Agent opponent)
{
	Lineup lineup = {.teams = teams};
	for (int team = 1; team <= MOST_TEAMS; team++) {
		lineup.agents[team] = team == 1 ? AGENT_PERSON : opponent;
		lineup.sides[team] = (uint8_t)team;
	}
	return lineup;
}

Agent lineup_agent_named(const char *name)
{
	Agent agent = AGENT_PERSON;
	if (!str_among(name, "human you me"))
		while (agent < AGENTS && !str_among(name, lineup_agent_name(agent)))
			agent++;
	return agent;
}

static bool read_agents(Lineup *lineup, const char *list, Diags *diags)
{
	char *copy = mem_string(list);
	int count = 0;
	bool sound = true;
	for (char *rest = copy; sound && rest;) {
		const char *name = str_trim(strsep(&rest, ","));
		Agent agent =
			str_starts(name, PROGRAM_PREFIX) ? AGENT_PROGRAM : lineup_agent_named(name);
		sound = agent != AGENTS ||
			diag_usage(diags,
				   "--agents takes person, random, easy, normal, hard, expert and "
				   "exec:COMMAND, with commas between; not \"%s\"",
				   name);
		for (int team = ++count; sound && team <= MOST_TEAMS; team++)
			lineup->agents[team] = agent;
	}
	free(copy);
	if (sound && count > lineup->teams)
		return diag_usage(diags, "--agents names %d players, but the map has %d team%s",
				  count, lineup->teams, str_plural(lineup->teams));
	return sound;
}

/* The team with that number or letter, or 0 if there is none. */
static int team_named(const Lineup *lineup, const char *name)
{
	int team = 0;
	if (isalpha((unsigned char)*name) && !name[1])
		team = toupper((unsigned char)*name) - team_letter(1) + 1;
	else
		str_to_int(name, 1, MOST_TEAMS, &team);
	return team <= lineup->teams ? team : 0;
}

static bool read_alliances(Lineup *lineup, const char *list, Diags *diags)
{
	char *copy = mem_string(list);
	unsigned named = 0;
	bool sound = true;
	for (char *rest = *copy ? copy : NULL; sound && rest;) {
		int side = 0;
		for (char *members = strsep(&rest, ","); sound && members;) {
			int team = team_named(lineup, str_trim(strsep(&members, "+")));
			sound = team && !(named >> team & 1);
			named |= 1U << team;
			side = side ? side : team;
			lineup->sides[team] = (uint8_t)(team ? side : 0);
		}
	}
	free(copy);
	return sound || diag_usage(diags,
				   "--alliances takes groups such as 1+3,2+4, which name each of "
				   "the teams 1 to %d once at most; not \"%s\"",
				   lineup->teams, list);
}

/* Every person's team gets the twists. Where no person plays, the first team does. */
static bool read_twists(Lineup *lineup, const Params *params, Diags *diags)
{
	unsigned on;
	bool known = twists_read(lineup_twists, params, &on, diags);
	for (int team = 1; team <= lineup->teams; team++)
		if (lineup_people(lineup) ? lineup->agents[team] == AGENT_PERSON : team == 1)
			lineup->twists[team] = (uint8_t)on;
	return known;
}

bool lineup_read(Lineup *lineup, const Params *params, Diags *diags)
{
	const char *agents = params_get(params, "agents");
	const char *alliances = params_get(params, "alliances");
	lineup->fog = params_get(params, "fog") != NULL;
	lineup->no_undo = params_get(params, "no-undo") != NULL;
	lineup->fresh_dice = params_get(params, "fresh-dice") != NULL;
	lineup->skirmish = params_get(params, "skirmish") != NULL;
	return (!agents || read_agents(lineup, agents, diags)) &&
	       (!alliances || read_alliances(lineup, alliances, diags)) &&
	       read_twists(lineup, params, diags) &&
	       params_int(params, "rounds", 0, MOST_ROUNDS, &lineup->rounds, diags);
}

unsigned lineup_teams_of(const Lineup *lineup, Agent agent)
{
	unsigned teams = 0;
	for (int team = 1; team <= lineup->teams; team++)
		teams |= (unsigned)(lineup->agents[team] == agent) << team;
	return teams;
}

unsigned lineup_side_of(const Lineup *lineup, int team)
{
	unsigned teams = 0;
	for (int other = 1; other <= lineup->teams; other++)
		teams |= (unsigned)lineup_allied(lineup, team, other) << other;
	return teams;
}
