/*
 * Types the same random commands at the editors and at the real vim, and compares the rows and the
 * cursor after each. PARLOR_VIM_SEED and PARLOR_VIM_CASES choose other sequences, or more.
 * Those may meet a slip of vim 9.0's, which repeats a change made after v$ from the first column.
 * They may also leave the cursor elsewhere after a gn that starts at the very end.
 */
#include "base/rng.h"
#include "engine/editor/editor.h"
#include "support/driver.h"
#include "support/test.h"

enum { USUAL_CASES = 150, COMMANDS = 12, MOST_SHOWN = 3 };

typedef struct {
	const char *file, *content, *rows;
	const char *symbols; /* that are safe to type */
	bool whole_rows;     /* may come and go; on a map they would change length */
} Subject;

/*
 * In these, N is a digit, C perhaps a count, S a symbol, M a motion, A an
 * address, R a range and V the key of a selection. A backslash keeps a letter as it is.
 */
static const char *const motions[] = {"Ch",
				      "Cj",
				      "Ck",
				      "Cl",
				      "0",
				      "^",
				      "$",
				      "N|",
				      "gg",
				      "G",
				      "NG",
				      "CfS",
				      "CtS",
				      "CFS",
				      "CTS",
				      "C;",
				      "C,",
				      "C/S<\\C\\R>",
				      "?S<\\C\\R>",
				      "/SS<\\C\\R>",
				      "/[SS].S<\\C\\R>",
				      "Cn",
				      "\\N",
				      "`a",
				      "'a",
				      "``",
				      "''",
				      "C+",
				      "C-",
				      "\\H",
				      "\\M",
				      "L",
				      "2$",
				      "Cg_",
				      "g0",
				      "g$",
				      "g^",
				      "g\\M",
				      "gj",
				      "gk",
				      "C/S./e<\\C\\R>",
				      "/SS/s-1<\\C\\R>",
				      "?S?e+N<\\C\\R>",
				      "/S/-<\\C\\R>",
				      "/\\\\\\V.S<\\C\\R>",
				      "/\\\\\\MS\\\\.\\\\*S<\\C\\R>",
				      "/S\\\\zs..\\\\ze.<\\C\\R>",
				      "/\\\\%NcS<\\C\\R>",
				      "/\\\\%>Nl\\\\%>Nv.<\\C\\R>",
				      "/S\\\\@<lt>=.S\\\\@!<\\C\\R>",
				      "/\\\\v([S].)@<lt>![S]<\\C\\R>",
				      "/S\\\\+<\\C\\R>"};
static const char *const addresses[] = {"N", "N", ".", "$", ".+1", "'a", "/S/", "$-N"};
static const char *const ranges[] = {"", "%", "A", "2,4", "3,6", ".,$", "1,.", "2;+2"};
static const char *const selections[] = {"v", "\\V", "<\\C-v>", "<\\C-v>"};

static const char *const anywhere[] = {"M",
				       "M",
				       "M",
				       "M",
				       "M",
				       "M",
				       "M",
				       "M",
				       "ma",
				       "C<\\C-o>",
				       "<Tab>",
				       "CrS",
				       "CrS",
				       "C.",
				       "C.",
				       "VMrS",
				       "VMMrS",
				       "VMoMrS",
				       "VMOM<Esc>",
				       "gvrS",
				       "gvM<Esc>",
				       "N|\\RS<Esc>j.rS",
				       "3|\\RSSS<Esc>0.lrS",
				       "2|2\\RSS<Esc>0j.rS",
				       ":Rs/S/S/<\\C\\R>",
				       ":Rs/[SS]/S/g<\\C\\R>",
				       ":Rs/\\\\(S\\\\)\\\\(.\\\\)/\\\\2\\\\1/ge|s/S/S/e<\\C\\R>",
				       "&",
				       ":Rs/S/S/gc<\\C\\R>nylq<Esc><Esc>",
				       ":%s/./S/c<\\C\\R>nyna",
				       ":%s/../SS/ncg<\\C\\R>",
				       ":%s/../SS/gc<\\C\\R>ynyl:s/./&/<\\C\\R>",
				       ":2,4s/.$/S/c<\\C\\R>yny",
				       ":%s/./S/gc<\\C\\R>nny<Esc>lrS",
				       ":2,4g/./s/./S/gc<\\C\\R>nyqla",
				       "VMM<Esc>:%s/\\\\%\\V./S/g<\\C\\R>",
				       "VMM:s/\\\\%\\VS\\\\%\\V./SS/g<\\C\\R>",
				       "/S<\\C\\R>CgnrSM.",
				       "/S.<\\C\\R>Mg\\NrS",
				       "/S.<\\C\\R>Mgngn<Esc>",
				       "/S.<\\C\\R>Mg\\Ng\\N<Esc>",
				       "/S.<\\C\\R>Mygn",
				       "/S\\\\ze.<\\C\\R>M/.\\\\zs\\\\%Nc.<\\C\\R>cgnS<Esc>..rS",
				       "rSMrSMg;",
				       "gglrSjrSGrS3g;Cg,",
				       "2|\\RS<\\C-o>2|S<\\C-o>jS<Esc>rS",
				       "2|\\RS<\\C-o>0<Esc>j.rS",
				       "2|\\RS<\\C-o>rSS<Esc>urS",
				       "2|\\RS<\\C-o>:s/S/S/e<\\C\\R><\\C-o>4|S<Esc>rS",
				       "2|\\RS<\\C-o>vlrSS<Esc>rS",
				       "2G2|\\R<\\C-e><\\C-y>S<Esc>rS",
				       "2|\\RSS<\\C-u>S<Esc>rS",
				       "2|g\\RS<Esc>grS",
				       "rSyvM",
				       "rSy\\VM",
				       ":s/S/S/e<\\C\\R>g&",
				       "VM:s/S/S/g<\\C\\R>",
				       ":A<\\C\\R>",
				       ":Rg/S/s/S/S/g<\\C\\R>",
				       ":Rv/S/normal MrS<\\C\\R>",
				       ":Rnormal N|rSM<\\C\\R>",
				       "qqMrSMq",
				       "C@q",
				       "2@@",
				       "rSyM",
				       "rSyM",
				       "rSVMy",
				       ":nnoremap Q rSl<\\C\\R>QQ",
				       "rSu",
				       "rSlrS2u<\\C-r>",
				       "VMrSu0"};
static const char *const on_rows[] = {"Cdd",
				      "ddu",
				      "0yypu<\\C-r>",
				      "dCj",
				      "dCk",
				      "ddCp",
				      "ggCyyMp",
				      "yyM\\P",
				      "yyMgp",
				      "2yyMg\\P",
				      "yy:0put<\\C\\R>",
				      "2GddGg;",
				      "yyMpggg;",
				      "\\VMd",
				      "\\VMyp",
				      "\"aCyyM\"ap",
				      "\"bdd\"Bdd\"bp",
				      "yydd\"0p",
				      "dddd\"2\\P",
				      ":Rd<\\C\\R>",
				      ":RmA<\\C\\R>",
				      ":RtA<\\C\\R>",
				      ":Rm0<\\C\\R>",
				      ":2,5g/SS/d<\\C\\R>",
				      ":g/S/m0<\\C\\R>",
				      ":Rg/SS/t.<\\C\\R>",
				      "yy\\VMp0rS",
				      "d'a"};

#define PICK(list) (list)[rng_below(rng, COUNT(list))]

static void expand(const char *form, const Subject *subject, Rng *rng, FILE *out)
{
	for (; *form; form++) {
		const char *part = *form == 'M'   ? PICK(motions)
				   : *form == 'A' ? PICK(addresses)
				   : *form == 'R' ? PICK(ranges)
				   : *form == 'V' ? PICK(selections)
						  : NULL;
		if (part)
			expand(part, subject, rng, out);
		else if (*form == 'S')
			fputc(subject->symbols[rng_below(rng, (int)strlen(subject->symbols))], out);
		else if (*form == 'N' || (*form == 'C' && rng_percent(rng, 40)))
			fputc('0' + rng_between(rng, 2, *form == 'N' ? 6 : 4), out);
		else if (*form != 'C')
			fputc(*form == '\\' ? *++form : *form, out);
	}
}

static char *invent_command(const Subject *subject, Rng *rng)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	expand(subject->whole_rows && rng_percent(rng, 20) ? PICK(on_rows) : PICK(anywhere),
	       subject, rng, out);
	fclose(out);
	return text;
}

/* One line: the command, and then the cursor, the rows and the unnamed register. */
static void type_at_editor(Driver *driver, const char *command, FILE *commands, FILE *out)
{
	Keys keys = keys_parse(command, true);
	for (int i = 0; i < keys.count; i++)
		shell_key(&driver->shell, (Key){.code = keys.codes[i]});
	free(keys.codes);
	const Vim *vim = &((Editor *)driver_top(driver))->vim;
	char row[MOST_COLUMNS + 1];
	/* With no rows left, vim has an empty line where a level has a blank row. */
	for (int y = 0; y < vim->map.height; y++)
		if (tilemap_symbol(&vim->map, (Point){0, y}) == ' ')
			return;
	fprintf(commands, "%s\n", command);
	fprintf(out, "%s  =>  %d,%d", command, vim->cursor.y + 1, vim->cursor.x + 1);
	for (int y = 0; y < vim->map.height; y++)
		fprintf(out, " %s", tilemap_row_text(&vim->map, y, row));
	const TileMap *yanked = &register_named(vim->memory, 0)->clip.map;
	fputs(" yanked ", out);
	for (int i = 0; i < yanked->width * yanked->height; i++)
		if (yanked->tiles[i].symbol > ' ')
			fputc(yanked->tiles[i].symbol, out);
	fputc('\n', out);
}

/*
 * The keys are fed from the top of a script, since an error ends a loop, and a function has a . of
 * its own.
 */
static const char script[] =
	"set lines=200 shortmess=aoOstTWAF nomore report=999 belloff=all\n"
	"silent! call test_override('ui_delay', 1)\n" /* or it pauses after each error */
	"let [g:commands, g:seen] = [readfile('commands'), []]\n"
	"function Next()\n"
	"  let g:command = remove(g:commands, 0)\n"
	"  if g:command =~ '^ggma'\n"
	"    bwipeout! | edit rows | clearjumps | call cursor(1, 1)\n"
	"    for name in split('0 1 2 3 4 5 6 7 8 9 a b q') | call setreg(name, []) | endfor\n"
	"  endif\n"
	"  return eval('\"' . substitute(escape(g:command, '\\\"'), '<', '\\\\<', 'g') . '\"')\n"
	"endfunction\n"
	"function See()\n"
	"  let rows = join(getline(1, '$')) . ' yanked ' . substitute(@@, '[ \\n]', '', 'g')\n"
	"  call add(g:seen, printf('%s  =>  %d,%d %s', g:command, line('.'), col('.'), rows))\n"
	"endfunction\n"
	"let step = [\"silent call feedkeys(Next(), 'xt')\", 'call See()']\n"
	"call writefile(repeat(step, len(g:commands)), 'steps.vim')\n"
	"source steps.vim\n"
	"call writefile(g:seen, 'seen')\n"
	"qall!\n";

static int number_from(const char *variable, int usual)
{
	if (getenv(variable))
		str_to_int(getenv(variable), 0, 1000000, &usual);
	return usual;
}

/* Types each case at the editor, and writes down the commands for vim and the results. */
static void run_editor(const Subject *subject, FILE *commands, FILE *results)
{
	/*
	 * It gives ; n & . and @@ something to repeat, and so clears what vim has of the last
	 * case.
	 */
	static const char start[] = "ggmafS:s/./&/<CR>/S<CR>ylqq0q@qvlo<Esc>rS";
	Rng rng = rng_stream((uint64_t)number_from("PARLOR_VIM_SEED", 1), 0);
	write_text(subject->file, subject->content);
	for (int i = number_from("PARLOR_VIM_CASES", USUAL_CASES); i > 0; i--) {
		Driver *driver = driver_start(keep(mem_format("edit --vim %s", subject->file)));
		Editor *editor = (Editor *)driver_top(driver);
		editor_grid(editor)->pane.height = 0; /* as if every row were in sight */
		for (int j = 0;
		     j <= COMMANDS && editor->vim.map.height > 3 && editor->vim.map.height < 99;
		     j++) {
			char *command = j ? invent_command(subject, &rng) : mem_string(start);
			for (char *symbol = command; !j && (symbol = strchr(symbol, 'S'));)
				*symbol = *subject->symbols;
			type_at_editor(driver, command, commands, results);
			free(command);
		}
		driver_keys(driver, ":q! Enter");
		driver_stop(driver);
	}
}

/* Once a case has gone wrong the rest of it says nothing, so only its first fault counts. */
static void compare(char *ours, char *vims)
{
	int faults = 0;
	bool astray = false;
	const char *before[COMMANDS + 1];
	int count = 0;
	for (char *line; (line = strsep(&ours, "\n")) && vims;) {
		const char *other = strsep(&vims, "\n");
		if (str_starts(line, "ggma") || !*line) {
			count = 0;
			astray = false;
		}
		if (!astray && !str_equal(line, other) && faults++ < MOST_SHOWN) {
			for (int i = 0; i < count; i++)
				fprintf(stderr, "      %.*s\n",
					i < count - 1
						? (int)(strstr(before[i], "=>  ") - before[i]) + 9
						: 999,
					before[i]);
			fprintf(stderr, "ours: %s\nvim:  %s\n\n", line, other);
		}
		astray = astray || !str_equal(line, other);
		before[count++] = line;
	}
	assert_true(!ours);
	assert_int_equal(faults, 0);
}

static void try_against_vim(const Subject *subject)
{
	char *commands, *ours;
	size_t sizes[2];
	FILE *out[] = {mem_stream(&commands, &sizes[0]), mem_stream(&ours, &sizes[1])};
	run_editor(subject, out[0], out[1]);
	fclose(out[0]);
	fclose(out[1]);
	write_text("commands", keep(commands));
	write_text("rows", subject->rows);
	write_text("script.vim", script);
	run_shell("vim -u NONE -i NONE -N -n -T dumb --not-a-term -S script.vim </dev/null "
		  ">/dev/null");
	compare(keep(ours), read_text("seen"));
}

#define LEVEL_ROWS                                                                                 \
	"##############\n#.._....#..=.#\n#.##..W....._#\n#....Y..##...#\n#.W=....d..#.#\n"         \
	"#._..#...Y...#\n#..d....=..W.#\n#.Y....__...T#\n##############\n"

TEST(editor_edits_a_level_as_vim_edits_its_rows)
{
	try_against_vim(&(Subject){"a.txt", "14\n9\n" LEVEL_ROWS, LEVEL_ROWS, "#_=WY", true});
}

TEST(editor_edits_a_map_as_vim_edits_its_values)
{
	try_against_vim(&(Subject){
		"a.csv",
		"9,7,2\n5:1,1,2,0,0,3,1,2,0\n0,1,4,2,0,0,1,5\n3,0,0,1,2,6,4,0,1\n1,2,0,0,5,3,1,0\n"
		"0,4,1,3,0,0,2,1,6\n2,0,0,1,6,0,2,3\n1,3,0,2,4,0,0,1,5:2\n",
		"512003120\n01420015\n300126401\n12005310\n041300216\n20016023\n130240015\n",
		"01234", false});
}
