#include "games/iteration/editor/editor.h"
#include "support/driver.h"
#include "unit/games/iteration/fixture.h"

/* The lever opens the short way, but there is a long way too. */
static const char two_ways[] = "5\n2\nPlD.T\n...._\nLink: Lever#1 => Door#1\n";

/* A letter for each device: - if it is needless, + if it is needed, and ? if that is unknown. */
static char *verdicts(const char *text)
{
	Level *level = fixture_level(text);
	LevelAudit audit = level_audit(level, true, SOLVE_WHILE_WAITING / 10, &(Work){0});
	char *letters = keep(NEW_ARRAY(char, audit.count + 1));
	for (int i = 0; i < audit.count; i++)
		letters[i] = "-+?"[audit.ways[i].verdict];
	level_audit_free(&audit);
	level_free(level);
	return letters;
}

TEST(iteration_audit_judges_each_kind_of_device)
{
	static const char *const cases[][2] = {
		{two_ways, "---"},
		{"7\n1\nPY_.D.T\nLink: Plate#1 => Door#1\n", "++"},
		/* Crossed, but of no use. */
		{"5\n1\nPl_=T\n", "---"},
		/* A lever that starts on need not be touched. */
		{"4\n1\nPLDT\nLink: Lever#1 => Door#1\n", "+-"},
		/* Nobody reaches the second lever, but it passes the signal on. */
		{"6\n1\nPlDT#l\nLink: Lever#1 => Lever#2\nLink: Lever#2 => Door#1\n", "+++"},
		/* An alarm that is in every win's way, and one that can be walked round. */
		{"6\n1\nP.D.=T\nLink: Alarm#1 ~> Door#1\n", "++"},
		{"5\n2\nP=.DT\n...##\nLink: Alarm#1 ~> Door#1\n", "+-"},
	};
	for (int i = 0; i < COUNT(cases); i++)
		assert_string_equal(verdicts(cases[i][0]), cases[i][1]);
}

/* Only a search of every history could prove that this lever must be pulled. */
TEST(iteration_audit_admits_that_it_gave_up)
{
	assert_string_equal(verdicts(read_text(project_path("levels/levels/paperweight.txt"))),
			    "++?+");
}

TEST(iteration_audit_shows_the_way_round)
{
	write_text("l.txt", two_ways);
	assert_contains(run_shell("parlor solve l.txt --audit").out, "  Door#1 is needless: ");
	assert_contains(run_shell("parlor solve l.txt --audit --json | tr -d ' '").out,
			"\"needless\":[\"Door#1\",\"Lever#1\",\"Plate#1\"],\"undecided\":[]");
	Driver *driver = driver_start("edit l.txt");
	driver_keys(driver, "0 l :audit Enter");
	assert_contains(driver_text(driver), "Needless: Door#1, Lever#1, Plate#1.");
	Showing *showing = &((LevelDocument *)((Editor *)driver_top(driver))->document)->showing;
	assert_int_equal(showing->without, 1);
	assert_int_equal(showing->state.status, STATUS_WON);
	driver_stop(driver);
}
