/* --help: a short summary, made from the tables, that names the page with the rest. */
#include <string.h>

#include "cli/commands.h"
#include "shell/games.h"

enum { HELP_COLUMN = 30, TWIST_COLUMN = 10, LONGEST_CHOICES = 30 };

/* After a form that has taken `width` columns. */
static void print_meaning(int width, const char *help)
{
	if (width >= HELP_COLUMN) {
		putchar('\n');
		width = 0;
	}
	printf("%*s%s\n", HELP_COLUMN - width, "", help);
}

/* Its value is shown as "easy|normal|hard", unless the choices are too many. */
static void print_option(const Option *option)
{
	bool listed = option->choices && strlen(option->choices) <= LONGEST_CHOICES;
	const char *value = listed ? option->choices : option->value;
	int width = printf("  --%s ", option->name);
	for (; value && *value; value++, width++)
		putchar(*value == ' ' ? '|' : *value);
	print_meaning(width, option->help);
}

static void print_overview(const Syntax *syntax)
{
	printf("usage: parlor %s\n       parlor COMMAND ...\nGames:",
	       syntax->commands[0]->arguments);
	for (int i = 0; i < game_count; i++)
		printf(" %s", games[i]->name);
	fputs("\nCommands, each with its own --help:\n", stdout);
	for (int i = 1; i < syntax->command_count; i++) {
		const Command *command = syntax->commands[i];
		print_meaning(printf("  %s %s", command->name, command->arguments), command->help);
	}
}

static void print_game(const Game *game, const Command *play)
{
	printf("usage: parlor %s [PATH|NAME]\n%s\n\n", game->name, game->tagline);
	const Option *option;
	for (int i = 0; (option = game_option_at(game, i)); i++)
		if (command_takes(play, option))
			print_option(option);
	const Twist *twists = game->rules->twists;
	for (const Twist *twist = twists; twist && twist->name; twist++) {
		fputs(twist == twists ? "\nTwists:\n" : "", stdout);
		printf("  %-*s %s\n%s", TWIST_COLUMN, twist->name, twist->description,
		       twist[1].name ? "" : "\n");
	}
}

static void print_command(const Syntax *syntax, const Command *command)
{
	printf("usage: parlor %s%s%s\n  %s\n\n", command->name, *command->arguments ? " " : "",
	       command->arguments, command->help);
	for (int i = 0; i < syntax->option_count; i++)
		if (syntax->options[i]->commands && syntax_lists(syntax, command, i))
			print_option(syntax->options[i]);
}

void cli_print_help(const Call *call)
{
	Syntax syntax = *call->syntax;
	const Command *play = syntax.commands[0];
	bool of_game = call->game && !syntax_command(&syntax, call->game->name);
	if (of_game)
		print_game(call->game, play);
	else if (call->command == play)
		print_overview(&syntax);
	else
		print_command(&syntax, call->command);
	printf("Common options: --seed N, --json, --theme NAME, --ascii, --vim, --plain\n"
	       "The manual: man %s%s\n",
	       of_game ? "parlor-" : "", of_game ? call->game->name : call->command->page);
}
