/* --help: a short summary, made from the tables, that names the page with the rest. */
#include "base/str.h"
#include "cli/cli.h"
#include "shell/games.h"

static void print_item(FILE *out, const char *mark, const char *name, const char *value,
		       const char *help)
{
	int width = fprintf(out, "  %s%s %s", mark, name, value ? value : "");
	fprintf(out, "%*s%s\n", MAX(30 - width, 1), "", help);
}

static void print_options(const char *names, FILE *out)
{
	for (int i = 0; i < option_count; i++)
		if (str_among(options[i].name, names))
			print_item(out, "--", options[i].name, options[i].value, options[i].help);
}

static void print_overview(FILE *out)
{
	fprintf(out, "usage: parlor %s\n       parlor COMMAND ...\n\nGames:", commands->arguments);
	for (int i = 0; i < game_count; i++)
		fprintf(out, " %s", games[i]->name);
	fputs("\n\nCommands, each with its own --help:\n", out);
	for (int i = 1; i < command_count; i++)
		print_item(out, "", commands[i].name, commands[i].arguments, commands[i].help);
	fputs("\nOptions:\n", out);
	print_options("seed json theme ascii plain", out);
}

void cli_print_help(const Call *call, FILE *out)
{
	const Command *command = call->command;
	if (call->game) {
		const Game *game = games_find(call->game);
		fprintf(out, "usage: parlor %s [PATH|NAME]\n\n%s\n\nThe manual: man parlor-%s\n",
			game->name, game->tagline, game->name);
		return;
	}
	if (command == commands) {
		print_overview(out);
	} else {
		fprintf(out, "usage: parlor %s %s\n  %s\n\n", command->name, command->arguments,
			command->help);
		print_options(command->options, out);
	}
	fprintf(out, "\nThe manual: man %s\n", command->page);
}
