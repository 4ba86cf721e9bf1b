#include "games/cubes/editor/editor.h"
#include "support/test.h"

#define ROW "\"type\": \"LIGHT\", \"connection\": [[1], [0, 2], [1]]"
#define PUZZLE "{\"id\": \"p\", " ROW ", \"direction\": [1, 2, 3]"

static Ran run_on(const char *text, const char *command)
{
	write_text("p.json", text);
	return run_shell("parlor %s p.json", command);
}

static Ran run_on_sampler(const char *command)
{
	return run_on(read_text(project_path("tests/samples/cubes/sampler.json")), command);
}

static void assert_fault(const char *text, const char *message, bool fatal)
{
	Diags diags = {0};
	Collection collection;
	Source source = text_source("p.json", text);
	assert_int_equal(collection_check(&collection, &source, &diags), !fatal);
	assert_diag(&diags, message);
	collection_free(&collection);
	diags_free(&diags);
}

TEST(cubes_files_are_read_as_people_write_them)
{
	static const char *const variants[] = {
		PUZZLE "}",
		"\xef\xbb\xbf\r\n[\r\n" PUZZLE ",\r\n},\r\n]\r\n\r\n",
		"// a note ]\n[" PUZZLE " /* \" } */ } # another\n]",
		"{\" ID \": \"p\", \"Type\": \"light\", \"COUNT\": \" 3 \", \"forced\": null, "
		"\"Connection\": [[\"1\", 1], [0, 1, 2.0], [1,]], \"direction\": [\"1\", 2, 3.0]}",
		PUZZLE ", \"count\": 003,\u00a0\"par\": 3., \"edit\": [TRUE/**/, Null#\n, 1], "
		       "\"a/b\": [{}, -1E+2],},",
		"{\"i\\u0064\": \"\\u0070\", " ROW
		", \"direction\": [1, 2, 3], \"extra\": {\"a\": \"]\\\"\"}}",
	};
	for (int i = 0; i < COUNT(variants); i++)
		assert_contains(
			run_on(variants[i], "solve --json").out,
			"{\"id\":\"p\",\"solvable\":true,\"hits\":[1,0,2],\"shortest\":true");
}

TEST(cubes_are_known_by_content_after_any_comment)
{
	static const char *const comments[] = {"// a\n", "/* a */ ", "# a\n\n  # b\n"};
	for (int i = 0; i < COUNT(comments); i++) {
		write_text("p.txt", keep(mem_format("%s" PUZZLE "}", comments[i])));
		assert_contains(run_shell("parlor solve p.txt").out, "p: strike cube 0 once");
	}
}

TEST(cubes_an_empty_list_counts_as_missing)
{
	Ran ran =
		run_on("[" PUZZLE ", \"forced\": [], \"position\": [ ], \"camera\": []},"
		       "{\"type\": \"SPIN\", \"count\": 3, \"connection\": [], \"direction\": []},"
		       "{\"id\": \"q\", " ROW ", \"direction\": [1, 2, 3], \"solution\": []}]",
		       "solve");
	assert_string_equal(ran.out, "p: strike cube 0 once, 2 twice (3 strikes, the fewest)\n"
				     "q: already solved\n");
	assert_fault("{" ROW ", \"direction\": []}", "has no \"direction\"", true);
}

TEST(cubes_faults_name_their_place_and_cause)
{
	static const char *const faults[][2] = {
		{"", "1:1: error: the file is empty"},
		{"[\n{\"id\": \"é\",", "2:12: error: the file ends"},
		{"{'id': 1}", "1:2: error: JSON takes only straight double quotes"},
		{"{\"id\": 1\n \"x\": 2}", "2:2: error: expected a comma"},
		{"{\"id\": \"a\n\"}", "1:8: error: this string has no closing quote"},
		{"{\"id\": \"a\\q\"}", "1:10: error: JSON has no such escape"},
		{"{\"id\": [1,, 2]}", "1:11: error: expected a JSON value"},
		{"{\"id\" 1}", "1:7: error: expected a colon"},
		{"{\"id\":}", "1:7: error: expected a JSON value"},
		{"{\"id\": N}", "1:8: error: expected a JSON value"},
		{"[{}\n{}]", "2:1: error: expected a comma or ]"},
		{"{} /* ", "1:4: error: this comment never ends"},
		{"{}\n{}", "2:1: error: expected the end of the file"},
		{"[3]", "1:2: error: a puzzle is a set of fields"},
		{"{\"id\": 1, \"ID\": 2}", "1:11: error: \"id\" is given twice"},
		{"{\"type\": \"SPUN\"}", "1:10: error: \"type\" takes SPIN or LIGHT, not \"SPUN\""},
		{"{" ROW "}", "has no \"direction\""},
		{"{" ROW ",\n\"direction\": [1, 2, \"N\"]}",
		 "2:21: error: \"direction\" takes 1, 2 or 3"},
		{"{" ROW ", \"direction\": [1, 2]}", "takes cube numbers from 0 to 1, not 2"},
		{PUZZLE ", \"count\": 4}", "\"connection\" has 3 entries but \"count\" is 4"},
		{PUZZLE ", \"count\": 1025}", "from 1 to 1024, not 1025"},
		{PUZZLE ", \"camera\": [0, 1]}", "\"camera\" takes three numbers"},
		{PUZZLE ", \"x\": 1e999}", "\"x\" takes numbers"},
		{PUZZLE ", \"solution\": [3]}", "\"solution\" takes cube numbers"},
		{PUZZLE ", \"edit\": [1, 1, \"maybe\"]}", "\"edit\" takes true or false"},
	};
	for (int i = 0; i < COUNT(faults); i++)
		assert_fault(faults[i][0], faults[i][1], true);
}

TEST(cubes_oddities_are_only_warnings)
{
	static const char *const oddities[][2] = {
		{"[" PUZZLE "},\n" PUZZLE "}]", "2:1: warning: the id \"p\" is repeated"},
		{PUZZLE ", \"edit\": [true]}", "the rest count as true"},
		{"{\"type\": \"SPIN\", \"connection\": [[0], [9]], \"direction\": [\"N\"]}",
		 "the rest are ignored"},
		{PUZZLE ", \"camera\": [0, 0, 0]}", "a \"camera\" at the origin"},
		{PUZZLE ", \"ortho\": 0}", "must be above 0"},
		{"[{\"id\": \"a\", \"link\": \"b\"}, {\"id\": \"b\", \"link\": \"a\"}]",
		 "leads to no puzzle"},
		{"{\"type\": \"SPIN\", \"conection\": [[0]], \"direction\": [\"N\"]}",
		 "did you mean \"connection\"?"},
	};
	for (int i = 0; i < COUNT(oddities); i++)
		assert_fault(oddities[i][0], oddities[i][1], false);
	assert_contains(run_on(PUZZLE ", \"par\": 9}", "check").err, "the fewest strikes are 3");
}

TEST(cubes_a_special_puzzle_is_not_refused_for_what_it_ignores)
{
	static const char *const ignored[][2] = {
		{"\"connection\": [[1]]", "warning: \"connection\" doesn't fit"},
		{"\"connection\": [[1], [0, 5]]", "warning: \"connection\" doesn't fit"},
		{"\"connection\": [[1], [0], []]", "the rest are ignored"},
		{"\"forced\": [\"N\"]", "warning: \"forced\" is ignored"},
	};
	for (int i = 0; i < COUNT(ignored); i++) {
		const char *text = keep(mem_format("{\"type\": \"SPIN\", \"direction\": [\"N\", "
						   "\"E\"], \"solution\": [1], %s}",
						   ignored[i][0]));
		assert_fault(text, ignored[i][1], false);
		assert_contains(run_on(text, "solve --json").out, "\"hits\":[0,1]");
	}
}

static char *repeated(const char *first, const char *part, int times, const char *last)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	fputs(first, out);
	for (int i = 0; i < times; i++)
		fputs(part, out);
	fputs(last, out);
	fclose(out);
	return keep(text);
}

TEST(cubes_limits_are_refused)
{
	assert_fault(repeated("[", "{},", MOST_SITES + 1, "]"), "at most 100,000 puzzles", true);
	assert_fault(repeated("", "[", 1000, ""), "nested more than 64 deep", true);
	assert_fault(repeated("{\"type\": \"LIGHT\", \"direction\": [", "1,", MOST_CUBES + 1, "]}"),
		     "1 to 1024", true);
}

TEST(cubes_solve_passes_over_what_cannot_be_played)
{
	Ran ran = run_on_sampler("solve");
	assert_int_equal(ran.status, 0);
	assert_string_equal(ran.out,
			    read_text(project_path("tests/samples/cubes/sampler.answers")));
	assert_contains(run_on_sampler("solve --id ferry").out,
			"aimed: strike cube 0 once, 1 twice");
	assert_contains(run_on_sampler("solve --id shore").err, "nobody has described");
	assert_contains(run_on_sampler("solve --id mystery").err, "can only be shown");
	assert_contains(run_on_sampler("solve --id lambs").err, "did you mean lamps?");
	assert_int_equal(run_on_sampler("show --id mystery").status, 0);
}

TEST(cubes_state_and_goal_set_a_puzzle_up)
{
	assert_contains(run_on_sampler("solve --id row --state w,West,S").out,
			"cube 0 three times (");
	assert_contains(run_on_sampler("solve --id row --state EEE").out, "already solved");
	assert_contains(run_on(PUZZLE "}", "solve --state 1,1,1 --goal lit").out, "cube 1 twice (");
	/* A special puzzle's goal comes from the file's own start. */
	assert_contains(run_on_sampler("solve --id special --state W,N").out, "cube 1 once (");

	static const char *const misuses[] = {"--id row --state N,E", "--id row --state 1,2,3",
					      "--id lamps --state 1,3,2,1", "--state N,N,N",
					      "--goal dark"};
	for (int i = 0; i < COUNT(misuses); i++)
		assert_int_equal(run_on_sampler(keep(mem_format("solve %s", misuses[i]))).status,
				 2);

	Ran slip = run_on_sampler("solve --id lamps --state 1,1,2,3");
	assert_int_equal(slip.status, 1);
	assert_contains(slip.err, "some would if cube 0 showed");
}

TEST(cubes_replay_strikes_by_number)
{
	assert_contains(run_on_sampler("replay --id row --json --moves '0 0'").out,
			"\"status\":\"won\",\"state\":[\"S\",\"S\",\"S\"]");
	assert_contains(run_on_sampler("replay --id lamps --moves 1").err, "only others move it");
	assert_contains(run_on_sampler("replay --id lamps --moves 3").err, "nothing moves it");
	assert_contains(run_on_sampler("replay --id lamps --moves 4").err, "no such cube");
	Ran plain = run_shell("printf 'hint\\nhint\\n0 0\\n' | parlor p.json --id row --plain");
	assert_contains(plain.out, "Cube 1 shows N. Striking it moves 0, 1, 2.");
	assert_contains(plain.out, "Strike cube 0 twice");
	assert_contains(plain.out, "won after 2 strikes");
}

TEST(cubes_text_from_a_file_stays_text)
{
	const char *text = "{\"id\": \"\\u001b[2J\", " ROW ", \"direction\": [1, 2, 3]}";
	assert_lacks(run_on(text, "solve").out, "\033");
	assert_lacks(run_on(text, "solve --json").out, "\033");
	assert_lacks(run_on("{\"type\": \"\033[2J\"}", "check").err, "\033");
}

TEST(cubes_one_field_is_rewritten_alone)
{
	static const char *const cases[][4] = {
		{"{\"A\": 1 /* , */, \"b\": [2]}", "a", "7", "{\"A\": 7 /* , */, \"b\": [2]}"},
		{"{\n  \"a\": 1,\n}", "b", "2", "{\n  \"a\": 1,\n  \"b\": 2,\n}"},
		{"{}", "a", "1", "{\"a\": 1}"},
		{"{\"a\": 1, \"b\": 2}", "a", NULL, "{\"b\": 2}"},
		{"{\"a\": 1, \"b\": 2}", "b", NULL, "{\"a\": 1}"},
		{"{\"a\": 1,}", "a", NULL, "{}"},
		{"{\"a\": 1}", "b", NULL, "{\"a\": 1}"},
	};
	for (int i = 0; i < COUNT(cases); i++)
		assert_string_equal(keep(jsontext_set(cases[i][0], cases[i][1], cases[i][2])),
				    cases[i][3]);
}

TEST(cubes_every_field_can_be_set_and_a_faulty_one_changes_nothing)
{
	static const char *const typed[FIELDS][2] = {
		[FIELD_ID] = {"q", "\"q\""},
		[FIELD_TITLE] = {"A \"row\"", "\"A \\\"row\\\"\""},
		[FIELD_ISLAND] = {"12", "\"12\""},
		[FIELD_X] = {"1.5", "1.5"},
		[FIELD_Y] = {"-2", "-2"},
		[FIELD_LINK] = {"r", "\"r\""},
		[FIELD_TYPE] = {"LIGHT", "\"LIGHT\""},
		[FIELD_COUNT] = {"3", "3"},
		[FIELD_PAR] = {"3", "3"},
		[FIELD_DESCRIPTION] = {"a, b", "\"a, b\""},
		[FIELD_FACE] = {"W", "\"W\""},
		[FIELD_CAMERA] = {"1 2 3", "[1, 2, 3]"},
		[FIELD_ORTHO] = {"9", "9"},
		[FIELD_CONNECTION] = {"[[0], [], [0, 1]]", "[[0], [], [0, 1]]"},
		[FIELD_DIRECTION] = {"3,2,1", "[3, 2, 1]"},
		[FIELD_FORCED] = {"1 1 2", "[1, 1, 2]"},
		[FIELD_SOLUTION] = {"0 0", "[0, 0]"},
		[FIELD_EDIT] = {"true false true", "[true, false, true]"},
		[FIELD_POSITION] = {"[[0,0,0],[1,1,1],[2,2,2]]", "[[0,0,0],[1,1,1],[2,2,2]]"},
	};
	Diags diags = {0};
	Source source = text_source("p.json", PUZZLE "}");
	PuzzleDocument *document = puzzle_editor.open(&source, &(Params){0}, &diags);
	assert_non_null(document);
	for (PuzzleField field = 0; field < FIELDS; field++) {
		assert_true(puzzle_edit_set(document, field, typed[field][0]));
		assert_contains(
			document->collection.text,
			keep(mem_format("\"%s\": %s", puzzle_fields[field], typed[field][1])));
	}
	char *before = keep(mem_string(document->collection.text));
	assert_false(puzzle_edit_set(document, FIELD_DIRECTION, "1 2"));
	assert_false(puzzle_edit_set(document, FIELD_POSITION, "[1]}, {"));
	assert_string_equal(document->collection.text, before);
	puzzle_editor.close(document);
}

TEST(cubes_targets_that_only_begin_fully_lit_are_still_targets)
{
	assert_string_equal(run_on(PUZZLE ", \"forced\": [3, 2, 1]}", "replay --moves '0 0 2'").out,
			    "won after 3 strikes: 3 2 1\n");
}

TEST(cubes_sixteen_links_are_followed_and_no_more)
{
	char *text = mem_string("[" PUZZLE "}, {\"id\": \"1\", \"link\": \"p\"}");
	for (int i = 2; i <= 17; i++)
		mem_append(&text, ", {\"id\": \"%d\", \"link\": \"%d\"}", i, i - 1);
	mem_append(&text, "]");
	assert_string_equal(run_on(keep(text), "solve --id 16").out,
			    "p: strike cube 0 once, 2 twice (3 strikes, the fewest)\n");
	assert_contains(run_on(text, "solve --id 17").err, "a link that leads to no puzzle");
}

TEST(cubes_a_cube_that_moved_only_a_deleted_one_can_still_be_struck)
{
	Puzzle puzzle = puzzle_blank(TYPE_SPIN, 3);
	wiring_apply(&puzzle, WIRING_ROW);
	wiring_remove_cube(&puzzle, 1);
	assert_string_equal(keep(puzzle_write_field(&puzzle, FIELD_CONNECTION)), "[[0], [1]]");
	puzzle_free(&puzzle);
}
