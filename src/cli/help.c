/* --help: a short summary, made from the tables, that names the page with the rest. */
#include "cli/cli.h"
#include "shell/games.h"

static void print_item(FILE *out, const char *mark, const char *name, const char *value,
		       const char *help)
{
	int width = fprintf(out, "  %s%s %s", mark, name, value ? value : "");
	fprintf(out, "%*s%s\n", MAX(30 - width, 1), "", help);
}

/* Those that are the command's own. */
static void print_options(const Syntax *syntax, const Command *command, FILE *out)
{
	for (int i = 0; i < syntax->option_count; i++) {
		const Option *option = syntax->options[i];
		if (option->commands && command_takes(command, option))
			print_item(out, "--", option->name, option->value, option->help);
	}
}

static void print_overview(const Syntax *syntax, FILE *out)
{
	fprintf(out, "usage: parlor %s\n       parlor COMMAND ...\nGames:",
		syntax->commands[0]->arguments);
	for (int i = 0; i < game_count; i++)
		fprintf(out, " %s", games[i]->name);
	fputs("\n\nCommands, each with its own --help:\n", out);
	for (int i = 1; i < syntax->command_count; i++)
		print_item(out, "", syntax->commands[i]->name, syntax->commands[i]->arguments,
			   syntax->commands[i]->help);
	fputs("Options: --seed N, --json, --theme NAME, --ascii, --vim, --plain\n", out);
}

void cli_print_help(const Call *call, FILE *out)
{
	const Command *command = call->command;
	Syntax syntax = syntax_gather();
	if (call->game && !syntax_command(&syntax, call->game->name)) {
		const Game *game = call->game;
		fprintf(out, "usage: parlor %s [PATH|NAME]\n\n%s\n\nThe manual: man parlor-%s\n",
			game->name, game->tagline, game->name);
		return;
	}
	if (command == syntax.commands[0]) {
		print_overview(&syntax, out);
	} else {
		fprintf(out, "usage: parlor %s %s\n  %s\n\n", command->name, command->arguments,
			command->help);
		print_options(&syntax, command, out);
	}
	fprintf(out, "\nThe manual: man %s\n", command->page);
}
