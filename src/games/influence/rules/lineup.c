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
	static const char *const names[] = {"person",
					    "random",
					    "easy",
					    "normal",
					    "hard",
					    "expert",
					    [AGENT_PROGRAM] = "program"};
	return names[agent];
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

/* Returns how many it names, or 0 with an error. */
static int parse_agents(const char *list, Agent agents[MOST_TEAMS], Diags *diags)
{
	char *copy = mem_string(list);
	int count = 0;
	bool sound = true;
	for (char *rest = copy; sound && rest;) {
		const char *name = str_trim(strsep(&rest, ","));
		Agent agent =
			str_starts(name, PROGRAM_PREFIX) ? AGENT_PROGRAM : lineup_agent_named(name);
		if (agent == AGENTS)
			sound = diag_usage(diags,
					   "--agents takes person, random, easy, normal, hard, "
					   "expert and exec:COMMAND, "
					   "with commas between; not \"%s\"",
					   name);
		else if (count == MOST_TEAMS)
			sound = diag_usage(diags, "--agents takes %d names at most", MOST_TEAMS);
		else
			agents[count++] = agent;
	}
	free(copy);
	return sound ? count : 0;
}

static bool read_agents(Lineup *lineup, const char *list, Diags *diags)
{
	Agent agents[MOST_TEAMS];
	int count = parse_agents(list, agents, diags);
	if (count > lineup->teams)
		return diag_usage(diags, "--agents names %d players, but the map has %d team%s",
				  count, lineup->teams, str_plural(lineup->teams));
	for (int team = 1; count && team <= MOST_TEAMS; team++)
		lineup->agents[team] = agents[MIN(team, count) - 1];
	return count > 0;
}

/* By number or by letter. 0 if it names none. */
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

/* They are for every person; or for the first team, where no person plays. */
static bool read_twists(Lineup *lineup, const Params *params, Diags *diags)
{
	unsigned on;
	bool known = twists_read(lineup_twists, params, &on, diags);
	for (int team = 1; team <= lineup->teams; team++)
		if (lineup_persons(lineup) ? lineup->agents[team] == AGENT_PERSON : team == 1)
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

static char *describe_alliances(const Lineup *lineup)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	for (int side = 1; side <= MOST_TEAMS; side++) {
		const char *lead = ftell(out) ? "," : "";
		for (int team = 1; team <= lineup->teams; team++) {
			if (lineup->sides[team] == side) {
				fprintf(out, "%s%d", lead, team);
				lead = "+";
			}
		}
	}
	fclose(out);
	return text;
}

/* Only a command line says which program, so a set-up needn't. */
static const char *spell_agent(Agent agent)
{
	return agent == AGENT_PROGRAM ? PROGRAM_PREFIX : lineup_agent_name(agent);
}

void lineup_write(const Lineup *lineup, Params *params)
{
	char *text = mem_string(spell_agent(lineup->agents[1]));
	for (int team = 2; team <= lineup->teams; team++)
		mem_replace(&text, mem_format("%s,%s", text, spell_agent(lineup->agents[team])));
	params_set(params, "agents", text);
	mem_replace(&text, describe_alliances(lineup));
	params_set(params, "alliances", strchr(text, '+') ? text : NULL);
	free(text);
	params_set(params, "fog", lineup->fog ? "" : NULL);
	params_set(params, "no-undo", lineup->no_undo ? "" : NULL);
	params_set_int(params, "rounds", lineup->rounds);
}

int lineup_persons(const Lineup *lineup)
{
	int persons = 0;
	for (int team = 1; team <= lineup->teams; team++)
		persons += lineup->agents[team] == AGENT_PERSON;
	return persons;
}
