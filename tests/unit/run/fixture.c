#include "unit/run/fixture.h"

#include "run/rules/moves.h"
#include "run/solver/generator.h"

static const char lock[] =
	"'game':'cubes','par':1,'file':'l.json','line':'0 0','options':{'strikes':'3'},"
	"'content':'{`id`:`l`,`type`:`SPIN`,`count`:2,`connection`:[[0],[1]],`"
	"direction`:[`N`,`S`]}'";

static const char things[] =
	"'relic key':{'name':'Key','effects':'cubes.opening 5, cubes.undos 1'},"
	"'relic tie':{'name':'Tie','effects':'cubes.strikes 2 per cubes'},"
	"'item oil':{'name':'Oil','found':'oil','effects':'oil 5'},"
	"'terrain wall':{'name':'wall','letter':'#','traits':'solid, opaque, wall'},"
	"'terrain floor':{'name':'floor','letter':'.'},"
	"'terrain curtain':{'name':'curtain','letter':'+','traits':'opaque, doorway'},"
	"'pack':{'title':'Test'}";

static const char *or_else(const char *text, const char *usual)
{
	return text ? text : usual;
}

static const char *floor_of(const char *ground, const char *door, const char *lairs,
			    const char *kind, bool last)
{
	char corridor[] = "#...........+...............#";
	for (int i = 0; ground[i]; i++)
		corridor[1 + i] = ground[i];
	char *rows = mem_format("'#############################','%s'", corridor);
	for (int y = 2; y < FLOOR_HEIGHT; y++)
		mem_replace(&rows, mem_format("%s,'#############################'", rows));
	const char *terms = keep(mem_format("'text':'','grade':1,'stake':7,'dice':1,%s", door));
	const char *keeper = keep(
		mem_format("{'kind':'keeper','at':[4,1],'name':'Boss','offer':[],%s},", terms));
	return keep(mem_format(
		"{'name':'Hall','text':'Dark.','rows':[%s],'start':[1,1],'seals':1,'toll':9,"
		"'sites':[%s{'kind':'%s','at':[2,1],'name':'Lock','offer':[1,2],%s},"
		"{'kind':'oil','at':[3,1],'name':'Oil','text':'','offer':[3]},"
		"{'kind':'stairs','at':[4,1],'name':'Stairs','text':'','offer':[]}],'lairs':[%s]}",
		keep(rows), last ? keeper : "", kind, terms, lairs));
}

static Match start(Source source, const char *character)
{
	Match match;
	Diags diags = {0};
	if (!match_start(&match, &run_rules, &source, &(Params){0}, &diags))
		FAIL("%s", diags.items->text);
	run_play(&match, character);
	source_free(&source);
	return match;
}

Match corridor_start(Corridor corridor)
{
	const char *door = or_else(corridor.door, lock);
	const char *text = keep(mem_format(
		"{'run':2,'seed':1,'tier':%d,'characters':[0],'pack':{"
		"'character me':{'name':'Me','effects':'most-hp 20, hp 20, undos 1, coins 9, %s'},"
		"%s%s},'floors':[%s,%s]}",
		corridor.tier, or_else(corridor.effects, ""), or_else(corridor.sections, ""),
		things,
		floor_of(or_else(corridor.ground, ""), door, or_else(corridor.lairs, ""),
			 corridor.keeper ? "keeper" : "door", false),
		floor_of("", door, "", "door", true)));
	Source source = {.name = mem_string("run")};
	FILE *out = mem_stream(&source.bytes, &source.size);
	for (; *text; text++)
		fputs(*text == '\'' ? "\"" : *text == '`' ? "\\\"" : (char[]){*text, '\0'}, out);
	fclose(out);
	return start(source, "1");
}

Match seeded_start(uint64_t seed)
{
	Source source;
	assert_true(descent_make(NULL, seed, 0, &source, &(Diags){0}));
	return start(source, "2");
}

const RunState *run_play(Match *match, const char *moves)
{
	Diags diags = {0};
	if (!match_play(match, moves, &diags))
		FAIL("%s", diags.items->text);
	return match->state;
}

void assert_refused(Match *match, const char *move)
{
	assert_int_equal(match_move(match, move, true, NULL), MOVE_ILLEGAL);
}
