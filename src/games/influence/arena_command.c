/* parlor arena: opponents against each other, and how sure the result is. */
#include "games/influence/solver/arena.h"

#include <inttypes.h>

#include "base/str.h"
#include "base/utf8.h"
#include "engine/play/program.h"
#include "engine/report.h"
#include "games/influence/format/format.h"
#include "games/influence/influence.h"
#include "games/influence/rules/state.h"

enum { USUAL_GAMES = 100, MOST_GAMES = 100000000 };

/* What a game with a program in it is made from. */
typedef struct {
	const Arena *arena;
	const Source *source;
	const Params *given;
} ArenaFixture;

/* The command line's options, as they are for one game. */
static Params options_for(const ArenaFixture *fixture, const Bout *bout)
{
	Params options = {0};
	char *text = NULL;
	params_merge(&options, fixture->given);
	for (int team = 1; team <= fixture->arena->map->teams; team++) {
		char *agent = programs_agent(fixture->given, bout->seats[team] + 1);
		mem_replace(&text, text ? mem_format("%s,%s", text, agent) : mem_string(agent));
		free(agent);
	}
	params_set(&options, "agents", text);
	mem_replace(&text, mem_format("%" PRIu64, bout->seed));
	params_set(&options, "seed", text);
	params_set_int(&options, "rounds", fixture->arena->lineup.rounds);
	free(text);
	return options;
}

static void tell_notice(const Bout *bout, const char *notice)
{
	char *text = mem_format("game %d: %s", bout->number + 1, notice);
	flockfile(stderr);
	utf8_print(stderr, text);
	fputc('\n', stderr);
	funlockfile(stderr);
	free(text);
}

static void referee(void *context, Bout *bout)
{
	const ArenaFixture *fixture = context;
	Params options = options_for(fixture, bout);
	Programs programs = {.options = &options};
	Match match;
	if (match_start(&match, &hexmap_rules, fixture->source, &options, DIAGS_IGNORED)) {
		const HexMapState *state = match.state;
		for (bool moved = true; moved; mem_replace(&programs.notice, NULL)) {
			moved = match_computer_move(&match) ||
				programs_move(&programs, &match, true);
			if (!programs.notice)
				continue;
			tell_notice(bout, programs.notice);
			bout->forfeits |= (unsigned)moved << hexmap_state_last(state).team;
		}
		for (int i = 0; i < state->event_count; i++)
			bout->attacks += state->events[i].order.kind == ORDER_ATTACK;
		bout->winner = state->battle.winner;
		bout->rounds = state->battle.round;
		programs_close(&programs, &match);
		match_close(&match);
	}
	params_free(&options);
}

bool hexmap_check_programs(const Params *options, Diags *diags)
{
	bool named = true;
	for (int seat = 1; seat <= MOST_SEATS; seat++) {
		char *agent = programs_agent(options, seat);
		named &= !str_equal(agent, PROGRAM_PREFIX);
		free(agent);
	}
	Millis time;
	return programs_move_time(options, &time, diags) &&
	       (named ||
		diag_usage(diags, "in --agents, exec: needs a command, as in 'exec:./bot,hard'"));
}

static bool set_up(Arena *arena, const Params *given, Diags *diags)
{
	const char *agents = params_get(given, "agents");
	*arena = arena_among(arena->map, AGENT_NORMAL, USUAL_GAMES, UNATTENDED_ROUNDS);
	arena->threads = arena_cores();
	if (!params_int(given, "rounds", 1, MOST_ROUNDS, &arena->lineup.rounds, diags) ||
	    !lineup_read(&arena->lineup, given, diags) ||
	    !params_int(given, "games", 1, MOST_GAMES, &arena->games, diags) ||
	    !params_seed(given, &arena->seed, diags))
		return false;

	for (int i = 0; agents && i < arena->map->teams; i++) {
		arena->agents[i] = arena->lineup.agents[i + 1];
		if (arena->agents[i] == AGENT_PERSON)
			return diag_usage(diags, "the arena is for opponents and programs; a "
						 "person can't play in it");
		if (arena->agents[i] == AGENT_PROGRAM)
			arena->referee = referee;
	}
	return hexmap_check_programs(given, diags);
}

static json_t *list_of(const int *numbers, int count)
{
	json_t *list = json_array();
	for (int i = 0; i < count; i++)
		json_array_append_new(list, json_integer(numbers[i]));
	return list;
}

static void print_json(const Arena *arena)
{
	int teams = arena->map->teams;
	json_t *agents = json_array();
	json_t *intervals = json_array();
	for (int i = 0; i < teams; i++) {
		Interval interval = arena_interval(arena->wins[i], arena->played);
		json_array_append_new(agents, json_string(lineup_agent_name(arena->agents[i])));
		json_array_append_new(intervals, json_pack("[ff]", interval.low, interval.high));
	}
	report_print(json_pack("{si so so si sI sI so so so}", "games", arena->played, "agents",
			       agents, "wins", list_of(arena->wins, teams), "draws", arena->draws,
			       "attacks", (json_int_t)arena->attacks, "rounds",
			       (json_int_t)arena->rounds, "intervals", intervals, "team_wins",
			       list_of(arena->team_wins + 1, teams), "forfeits",
			       list_of(arena->forfeits, teams)),
		     stdout);
}

static void print_row(const char *name, int wins, int games)
{
	Interval interval = arena_interval(wins, games);
	printf("%-8s %8d %6.1f%%  %5.1f%% to %5.1f%%\n", name, wins, 100.0 * wins / games,
	       100 * interval.low, 100 * interval.high);
}

static void print_table(const Arena *arena)
{
	printf("%-8s %8s %7s  %s\n", "", "wins", "share", "95% interval");
	for (int i = 0; i < arena->map->teams; i++)
		print_row(lineup_agent_name(arena->agents[i]), arena->wins[i], arena->played);
	putchar('\n');
	for (int team = 1; team <= arena->map->teams; team++) {
		char name[] = "team ?";
		name[sizeof name - 2] = team_letter(team);
		print_row(name, arena->team_wins[team], arena->played);
	}
	printf("\n%d game%s, %d drawn, %.1f rounds on average, %" PRId64 " attacks\n",
	       arena->played, str_plural(arena->played), arena->draws,
	       (double)arena->rounds / arena->played, arena->attacks);
}

bool hexmap_arena_command(const Call *call, Diags *diags)
{
	Source source = {0};
	HexMap map = {0};
	Dialect dialect;
	Arena arena = {.map = &map};
	bool ready = hexmap_dialect(&call->options, &dialect, diags) &&
		     source_read(&source, call->arguments[0], diags) &&
		     hexmap_read(&map, &source, &dialect, diags) &&
		     set_up(&arena, &call->options, diags);
	if (ready) {
		Work work = {.watcher = progress_bar_show};
		arena.context = &(ArenaFixture){&arena, &source, &call->options};
		arena_run(&arena, &work);
		progress_bar_clear(&work);
		(params_get(&call->options, "json") ? print_json : print_table)(&arena);
	}
	hexmap_free(&map);
	source_free(&source);
	return ready;
}
