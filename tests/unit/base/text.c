#include <sys/stat.h>
#include <unistd.h>

#include "base/inifile.h"
#include "base/key.h"
#include "base/nearest.h"
#include "base/str.h"
#include "base/utf8.h"
#include "support/test.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static const char *decoded(const char *bytes, size_t size, Diags *diags)
{
	Source source = source_from("f.txt", bytes, size);
	char *text = source_text(&source, diags);
	source_free(&source);
	return text ? keep(text) : NULL;
}

TEST(source_reads_text_as_people_save_it)
{
	const struct {
		const char *bytes;
		size_t size;
	} forms[] = {
		{BYTES("th\xc3\xa9\nx\n")},
		{BYTES("th\xc3\xa9\r\nx\r\n")},
		{BYTES("th\xc3\xa9\rx\r")},
		{BYTES("\xef\xbb\xbfth\xc3\xa9\nx\n")},
		{BYTES("th\xc3\xa9\n\xef\xbb\xbfx\f\n")},
		{BYTES("th\xe9\r\nx\r\n\x1a")},
		{BYTES("\xff\xfet\0h\0\xe9\0\r\0\n\0x\0\n\0")},
		{BYTES("\xfe\xff\0t\0h\0\xe9\0\n\0x\0\n")},
	};
	Diags diags = {0};
	for (int i = 0; i < COUNT(forms); i++)
		assert_string_equal(decoded(forms[i].bytes, forms[i].size, &diags), "thé\nx\n");
	assert_int_equal(diags.found[DIAG_WARNING], 3);
	diags_free(&diags);
}

TEST(source_names_the_cause_of_binary_data)
{
	Diags diags = {0};
	assert_null(decoded(BYTES("a\0b\0c\0"), &diags));
	assert_diag(&diags,
		    "f.txt:1:1: error: this is binary data, or UTF-16 with no byte order mark");
	assert_null(decoded(BYTES("PK\3\4\0\0"), &diags));
	assert_diag(&diags, "office document");
	diags_free(&diags);
	assert_null(decoded(BYTES("{\\rtf1\\ansi [META]}"), &diags));
	assert_diag(&diags, "office document");
	diags_free(&diags);
}

TEST(source_refuses_what_is_no_ordinary_file_without_waiting)
{
	Diags diags = {0};
	Source source;
	write_text("huge", "");
	assert_int_equal(truncate("huge", SOURCE_LIMIT + 1), 0);
	assert_int_equal(mkfifo("pipe", 0600), 0);
	const char *cases[][2] = {{".", "a folder"},
				  {"pipe", "a pipe"},
				  {"/dev/zero", "a device"},
				  {"huge", "64 MiB"},
				  {"gone", "No such file"}};
	for (int i = 0; i < COUNT(cases); i++) {
		assert_false(source_read(&source, cases[i][0], &diags));
		assert_diag(&diags, cases[i][1]);
	}
	diags_free(&diags);
}

TEST(diagnostics_hold_no_control_sequence)
{
	Diags diags = {0};
	diag_error(&diags, (Place){"a\033]0;x\a.txt", 3, 4}, "bad \"%s\"", "\033[2J\n\xc2\x9b");
	assert_string_equal(diags.items->text, "a?]0;x?.txt:3:4: error: bad \"?[2J ?\" (this text "
					       "has a terminal's escape codes in it; remove them)");
	diags_free(&diags);
}

TEST(utf8_wraps_by_display_width)
{
	const char *text = "漢字 wide e\xcc\x81tude unbreakable";
	const char *rows[] = {"漢字", "wide", "e\xcc\x81tude", "unbreak", "able"};
	for (int i = 0; i < COUNT(rows); i++) {
		const char *start = text;
		size_t size = utf8_wrap(&text, 7);
		assert_string_equal(keep(mem_copy(start, size)), rows[i]);
	}
	assert_string_equal(text, "");
}

TEST(key_names_read_back)
{
	char name[KEY_NAME_SIZE];
	const int codes[] = {'a',  ';',        ' ',      0xe9,     K_CTRL('r'),
			     K_UP, K_BACK_TAB, K_ESCAPE, K_F1 + 11};
	for (int i = 0; i < COUNT(codes); i++)
		assert_int_equal(key_parse(key_name(codes[i], name)), codes[i]);
	assert_int_equal(key_parse("F13"), K_NONE);
}

TEST(nearest_offers_only_what_is_near)
{
	Nearest near = {.word = "thene"};
	Nearest far = {.word = "zebra"};
	const char *words[] = {"mouse", "theme", "glyphs"};
	for (int i = 0; i < COUNT(words); i++) {
		nearest_offer(&near, words[i]);
		nearest_offer(&far, words[i]);
	}
	assert_string_equal(near.best, "theme");
	assert_null(far.best);
}

TEST(inifile_numbers_every_fault_and_ignores_indentation)
{
	Diags diags = {0};
	Source source = text_source(
		"a.ini",
		keep(mem_format("[ One ]\na=1\n  B = 2\nnonsense\nc = %0300d\nd : 4\n", 0)));
	IniFile file = inifile_read(&source, &diags);
	assert_int_equal(file.count, 3);
	assert_string_equal(file.entries[1].section, "one");
	assert_string_equal(file.entries[1].key, "b");
	assert_int_equal(file.entries[2].place.line, 6);
	assert_diag(&diags, "a.ini:4:1: error");
	assert_diag(&diags, "a.ini:5:1: error: the line is over the limit");
	inifile_free(&file);
	diags_free(&diags);
}

TEST(inifile_forgives_quotes_and_no_break_spaces)
{
	Source source = text_source("a.ini", "a = \"x y\"\nb = \"x\" \"y\"\nc\u00a0=\u00a0x\n");
	IniFile file = inifile_read(&source, &(Diags){0});
	assert_string_equal(file.entries[0].value, "x y");
	assert_string_equal(file.entries[1].value, "\"x\" \"y\"");
	assert_string_equal(file.entries[2].key, "c");
	inifile_free(&file);
}

TEST(inifile_past_its_limit_is_refused)
{
	Ran ran = run_shell("yes a=b | head -c %d >big.ini; parlor check big.ini",
			    INI_FILE_LIMIT + 1);
	assert_int_equal(ran.status, 1);
	assert_contains(ran.err, "big.ini:1:1: error: the file is over the limit of 1 MiB");
}

TEST(inifile_set_keeps_every_other_line)
{
	const char *text = "# mine\n[a]\n  x = 1 ; why\n; note\n[b]\ny = 2";
	assert_string_equal(keep(inifile_set(text, "a", "x", "9")),
			    "# mine\n[a]\n  x = 9 ; why\n; note\n[b]\ny = 2");
	assert_string_equal(keep(inifile_set(text, "a", "x", NULL)),
			    "# mine\n[a]\n; note\n[b]\ny = 2");
	assert_contains(keep(inifile_set(text, "b", "z", "3")), "[b]\ny = 2\nz = 3\n");
	assert_contains(keep(inifile_set(text, "c", "z", "3")), "y = 2\n\n[c]\nz = 3\n");
}

TEST(utf8_breaks_lines_where_unicode_allows_and_counts_no_invisible_character)
{
	const char *text = "空と海。雲";
	assert_int_equal(utf8_wrap(&text, 6), strlen("空と"));
	text = "see a/b-c";
	assert_int_equal(utf8_wrap(&text, 8), strlen("see"));
	assert_int_equal(utf8_width("a\u200b\u2060\u00adb"), 2);
	assert_int_equal(utf8_grapheme_size("e\u0323\u0302x"), 5);
}

TEST(source_warns_of_text_that_is_not_utf8)
{
	Diags diags = {0};
	Source source = text_source("a.txt", "one\ncaf\xe9\n");
	assert_string_equal(keep(source_text(&source, &diags)), "one\ncafé\n");
	assert_diag(&diags, "a.txt:2:4: warning: this is not UTF-8, so it is read as Windows-1252");
	diags_free(&diags);
}
