/* parlor who: the players who are on, and what they are doing. */
#include "base/utf8.h"
#include "cli/commands.h"
#include "engine/report.h"
#include "host/words.h"

static void print_person(const Person *person, bool json)
{
	char doing[SENTENCE_SIZE];
	char idle[SPAN_SIZE];
	bool playing = person->doing == DOING_GAME || person->doing == DOING_TABLE;
	words_for_person(person, doing);
	if (json) {
		report_print(
			json_pack("{so so so so si}", "player", report_text(person->player), "game",
				  report_text(playing ? person->game : NULL), "table",
				  report_text(person->doing == DOING_TABLE ? person->table : NULL),
				  "doing", report_text(doing), "idle", person->idle),
			stdout);
		return;
	}
	char *line =
		mem_format("%-16s %5s  %s", person->player, clock_span(person->idle, idle), doing);
	utf8_print(stdout, line);
	putchar('\n');
	free(line);
}

bool cli_who(const Call *call, Diags *diags)
{
	char *folder = home_host_folder(params_get(&call->options, "board"));
	Db db = {0};
	bool sound = !db_exists(folder) || db_open(&db, folder, DB_PATIENT_MS, diags);
	People people = db.sqlite ? presence_list(&db) : (People){0};
	for (int i = 0; i < people.count; i++)
		print_person(&people.items[i], params_get(&call->options, "json"));
	sound = db_check(&db, diags) && sound;
	if (sound && !people.count && !params_get(&call->options, "json"))
		diag_note(diags, (Place){0}, "nobody is on in %s", folder);
	free(people.items);
	db_close(&db);
	free(folder);
	return sound;
}
