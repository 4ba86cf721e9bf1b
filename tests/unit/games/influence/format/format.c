#include "unit/games/influence/fixture.h"

#define CLEAN "4,3,2\n5:1/2,0/5+,,1\n0,2,3\n,1,0,6:2\n"

static void assert_reads_as(const char *csv, const char *clean)
{
	HexMap map = maps_from_text(csv);
	assert_string_equal(maps_to_text(&map, DIALECT_DOCUMENTED), clean);
	hexmap_free(&map);
}

static void assert_says(const char *csv, bool sound, const char *part)
{
	Diags diags = {0};
	Source source = source_from("m.csv", csv, strlen(csv));
	HexMap map;
	Dialect dialect = DIALECT_UNKNOWN;
	assert_true(hexmap_read(&map, &source, &dialect, &diags) == sound);
	assert_diag(&diags, part);
	hexmap_free(&map);
	source_free(&source);
	diags_free(&diags);
}

TEST(influence_csv_is_read_as_people_save_it)
{
	static const char *const variants[] = {
		CLEAN,
		"3,4,2\n1:5/2,0/5+,,1\n0,2,3,\n,1,0,2:6\n",
		("\n\nMy map, 2nd try\nwidth,height,teams\n" CLEAN "\n\n"),
		"sep=;\r\n4;3;2;\r\n5:1/2;0/5+;;1\r\n0;2;3;\r\n;1;0;6:2\r\n;;;\r\n;;;\r\n",
		"4\t3\t2\n5:1/2\t0/5+\t\t1\n0\t2\t3\n\t1\t0\t6:2",
		",,,,\n,4,3,2,\n,5:1/2,0/5+,,1\n,0,2,3,\n,,1,0,6:2\n",
		"4,3,2,\n,,,\n5:1/2,0/5+,,1\n,,,\n0,2,3,\n,1,0,6:2\n",
		"4,3,2\n\n5:1/2,0/5+,,1\n\n0,2,3\n\n,1,0,6:2\n",
		"\"4,3,2\"\n\"5:1/2,0/5+,,1\"\n\"0,2,3\"\n\",1,0,6:2\"\n",
		"4.0,3.0,2.0\n=\"5:1/2\",'0/5+,,1.0\n 0 , 2 , 3 ,junk\n,1,0,06:02\n",
		("# a comment\n" CLEAN "Drawn on a train,,,\n"),
	};
	for (int i = 0; i < COUNT(variants); i++)
		assert_reads_as(variants[i], "4,3,2\n5:1/2,0/5+,,1\n0,2,3,\n,1,0,6:2\n");
}

TEST(influence_rows_with_no_cells_still_count)
{
	static const char clean[] = "2,4,2\n3:1,\n,\n4:2,\n,\n";
	assert_reads_as(clean, clean);
	assert_reads_as("2,4,2\n3:1\n\n4:2\n,\n", clean);
	assert_reads_as("2,4,2\n3:1,\n,\n4:2,\n,\n,\n,\n", clean);
	assert_reads_as("2\t4\t2\n3:1\t\n\t\n4:2\t\n\t\n", clean);
}

TEST(influence_rows_that_fit_either_height_get_a_warning)
{
	static const char blank_row[] = "3,4,2\n1:1,0,2:2\n\n0,0,1:2\n0,0\n";
	assert_reads_as(blank_row, "3,4,2\n1:1,0,2:2\n,,\n0,0,1:2\n0,0,\n");
	assert_says(blank_row, true, "m.csv:1:1: warning: lines with no cell");
	assert_says("3,4,2\n1:1,0,2:2\n1:3,0,\n0,0,0\n,,\n", true,
		    "taking 3, unless you give --dialect documented");
	assert_says("1,3,2\n1:9,0,2:3\n\n\n", false, "has the value 9");
	write_text("m.csv", "3,4,2\n1:1,0,2:2\n0,0,\n0,0,0\n,,\n\n");
	assert_string_equal(run_shell("parlor check m.csv").err, "");
}

TEST(influence_square_map_takes_the_sound_dialect)
{
	assert_reads_as("2,2,2\n1:5,2:3\n0\n", "2,2,2\n5:1,3:2\n0,\n");
	assert_says("2,2,2\n1:2,2:1\n0\n", true, "--dialect");
	assert_reads_as("2,2,2\n1:2,2:1\n0\n", "2,2,2\n1:2,2:1\n0,\n");
	assert_reads_as("2,2,2\n1:2,2:1\n0\n# dialect: original\n", "2,2,2\n2:1,1:2\n0,\n");
}

TEST(influence_csv_faults_name_their_place_and_cause)
{
	static const char *const faults[][2] = {
		{"", "m.csv:1:1: error: there is no header"},
		{"3,1,1,1\n0,0,0\n", "m.csv:1:7: error: the header must be three numbers"},
		{"256,1,2\n0\n", "limit of 255"},
		{"3,1,16\n0\n", "m.csv:1:5: error"},
		{"3,2,1\n2:1\n", "height of 2, but 1 row stands"},
		{"2,1,1\n2:1,0,0\n", "m.csv:2:7: error: this row has more cells"},
		{"3,1,1\n2:1,0/2,0\n", "cell 1,0 lacks link 2, but cell 2,0 has link 5"},
		{"3,1,1\n2:1,9,0\n", "m.csv:2:5: error: cell 1,0 has the value 9"},
		{"3,1,1\n2:1,3:2,0\n", "team 2, but the header has only 1"},
		{"3,1,1\n2:1,3/7,0\n", "names link 7"},
		{"3,1,1\n2:1,04-Feb,0\n", "spreadsheet"},
		{"3,1,1\n2:01:00 AM,0,0\n", "spreadsheet"},
		{"3,4,1\n1:1\n0\n0\nApr-35,,\n", "m.csv:5:1: error: \"Apr-35\" looks like"},
		{"3,2,1\n,-1/2,\n2:1\n", "m.csv:2:2: error: \"-1/2\" is no cell"},
		{"3;1;1\n0,084027778;0;0\n", "spreadsheet"},
		{"3,2,1\n2:1,0,0\n####,1,\n", "m.csv:3:1: error: \"####\" is no cell"},
		{"3,1,1\n2:1,46114,0\n", "spreadsheet"},
		{"3,1,1\n2:1;0;3:1\n", "has a separator inside it"},
		{"3,1,1\n2:1,x,0\n", "m.csv:2:5: error: \"x\" is no cell"},
	};
	for (int i = 0; i < COUNT(faults); i++)
		assert_says(faults[i][0], false, faults[i][1]);
	assert_says("3,1,2\n2:1,0,0\n", true, "warning: team 2 has no cell");
}

static bool read_bytes(const char *bytes, size_t size, HexMap *map, Diags *diags)
{
	Source source = source_from("m.map", bytes, size);
	bool read = hexmap_read(map, &source, &(Dialect){DIALECT_UNKNOWN}, diags);
	source_free(&source);
	return read;
}

TEST(influence_binary_maps_are_checked)
{
	Diags diags = {0};
	HexMap map;
	assert_true(read_bytes("\1\0\2\0\1\0\xff\xc1\x7f\x30", 10, &map, &diags));
	assert_string_equal(maps_to_text(&map, DIALECT_DOCUMENTED), "2,1,1\n12:1+,3\n");
	hexmap_free(&map);
	assert_false(read_bytes("\1\0\2\0\1\0\xff\xc1", 8, &map, &diags));
	assert_diag(&diags, "cut short");
	assert_false(read_bytes("\1\0\2\0\1\0\xff\xc1\x01\x30", 10, &map, &diags));
	assert_diag(&diags, "cell 1,0 lacks link 5");
	assert_false(read_bytes("\0\1\1\0\1\0", 6, &map, &diags));
	assert_diag(&diags, "limits");
	diags_free(&diags);
}

TEST(influence_csv_to_map_and_back_changes_nothing)
{
	Rng rng = {1};
	for (int i = 0; i < 1500; i++) {
		HexMap drawn = maps_at_random(&rng, i % 2 ? 3 : 9);
		Dialect dialect = i / 2 % 2 ? DIALECT_ORIGINAL : DIALECT_DOCUMENTED;
		const char *csv = maps_to_text(&drawn, dialect);
		HexMap read = maps_from_text(csv);
		assert_true(hexmap_equal(&drawn, &read));

		char *bytes;
		size_t size;
		FILE *out = mem_stream(&bytes, &size);
		hexmap_write_binary(&read, out);
		fclose(out);
		Diags diags = {0};
		HexMap back;
		assert_true(read_bytes(keep(bytes), size, &back, &diags));
		maps_assert_coherent(&back);
		assert_string_equal(maps_to_text(&back, dialect), csv);
		diags_free(&diags);
		hexmap_free(&back);
		hexmap_free(&read);
		hexmap_free(&drawn);
	}
}

TEST(influence_convert_goes_both_ways_and_writes_nothing_on_a_fault)
{
	write_text("m.csv", CLEAN);
	Ran ran =
		run_shell("parlor convert m.csv && parlor convert m.map o.csv --dialect original");
	assert_int_equal(ran.status, 0);
	assert_string_equal(read_text("o.csv"), "3,4,2\n1:5/2,0/5+,,1\n0,2,3,\n,1,0,2:6\n");

	write_text("bad.csv", "2,1,1\n2:1/2,0\n");
	ran = run_shell("parlor convert bad.csv; echo $?; ls");
	assert_contains(ran.err, "bad.csv:2:1: error");
	assert_contains(ran.out, "1\n");
	assert_lacks(ran.out, "bad.map");
}
