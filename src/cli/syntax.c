#include "cli/syntax.h"

#include <errno.h>
#include <getopt.h>
#include <limits.h>
#include <string.h>

#include "base/nearest.h"
#include "shell/games.h"

enum { FIRST_OPTION = 256 };

const Command *syntax_command(const Syntax *syntax, const char *name)
{
	for (int i = 0; i < syntax->command_count; i++)
		if (str_equal(syntax->commands[i]->name, name))
			return syntax->commands[i];
	return NULL;
}

bool command_takes(const Command *command, const Option *option)
{
	return !option->commands || str_among(command->name, option->commands);
}

bool syntax_lists(const Syntax *syntax, const Command *command, int index)
{
	for (int i = 0; i < index; i++)
		if (syntax->options[i] == syntax->options[index])
			return false;
	return !command || command_takes(command, syntax->options[index]);
}

static bool refuse_option(const Syntax *syntax, const char *word, Diags *diags)
{
	if (optopt >= FIRST_OPTION) {
		const Option *option = syntax->options[optopt - FIRST_OPTION];
		return diag_usage(diags, "--%s %s", option->name,
				  option->value ? "needs a value" : "takes no value");
	}
	if (optopt)
		return diag_usage(diags, "there is no option -%c", optopt);
	Nearest nearest = {.word = word + 2};
	for (int i = 0; i < syntax->option_count; i++)
		nearest_offer(&nearest, syntax->options[i]->name);
	if (nearest.best)
		return diag_usage(diags, "there is no option %s; did you mean --%s?", word,
				  nearest.best);
	return diag_usage(diags, "there is no option %s", word);
}

static bool read_options(const Syntax *syntax, Call *call, int count, char **words, Diags *diags)
{
	struct option known[MOST_OPTIONS + 1] = {0};
	for (int i = 0; i < syntax->option_count; i++)
		known[i] =
			(struct option){syntax->options[i]->name, syntax->options[i]->value != NULL,
					NULL, FIRST_OPTION + i};
	optind = opterr = 0;
	for (int found; (found = getopt_long(count, words, "eh", known, NULL)) != -1;) {
		if (found == '?')
			return refuse_option(syntax, words[optind - 1], diags);
		const char *name = found == 'e'   ? "edit"
				   : found == 'h' ? "help"
						  : syntax->options[found - FIRST_OPTION]->name;
		params_set(&call->options, name, optarg ? optarg : "");
	}
	call->arguments = words + optind;
	call->count = count - optind;
	return true;
}

static bool check_option(const Syntax *syntax, const Call *call, const Option *option, Diags *diags)
{
	const Params *given = &call->options;
	const char *value = params_get(given, option->name);
	int number;
	uint64_t seed;
	if (!value)
		return true;
	bool taken = false;
	for (int i = 0; i < syntax->option_count; i++)
		taken = taken || (str_equal(syntax->options[i]->name, option->name) &&
				  command_takes(call->command, syntax->options[i]));
	if (!taken)
		return diag_usage(diags, "%s takes no --%s", call->command->name, option->name);
	if (!command_takes(call->command, option))
		return true;
	if (str_equal(option->name, "seed"))
		return params_seed(given, &seed, diags);
	if (str_equal(option->name, OPTION_TWISTS) && call->game)
		return game_check_twists(call->game, given, diags);
	if (str_equal(option->name, OPTION_TWISTS) && !call->count)
		return diag_usage(diags, "--twists needs a game or a file");
	if (str_equal(option->name, "player") && !home_is_player_name(value))
		return diag_usage(diags,
				  "a player's name is up to %d letters, digits, dots, dashes and "
				  "underscores, and starts with a letter or digit",
				  PLAYER_NAME_MAX);
	if (option->choices)
		return params_choice(given, option->name, option->choices, &number, diags);
	return !str_equal(option->value, "N") ||
	       params_int(given, option->name, 0, INT_MAX, &number, diags);
}

static void choose_command(const Syntax *syntax, Call *call)
{
	const char *program = path_base(call->program);
	const char *first = call->count ? call->arguments[0] : "";
	const Game *game = game_find(first);
	for (int i = 0; i < syntax->command_count && !str_starts(program, "parlor"); i++) {
		if (str_equal(program, syntax->commands[i]->page)) {
			call->command = syntax->commands[i];
			return;
		}
	}
	call->game = game && str_equal(game->name, first) ? game : NULL;
	call->command = syntax_command(syntax, first);
	if (call->game || call->command) {
		call->arguments++;
		call->count--;
	}
	if (!call->command)
		call->command = syntax->commands[0];
	if (call->command == syntax->commands[0] && params_get(&call->options, "edit")) {
		call->command = syntax_command(syntax, "edit");
		params_set(&call->options, "edit", NULL);
	}
}

static bool refuse_arguments(const Syntax *syntax, const Call *call, Diags *diags)
{
	const Command *command = call->command;
	if (command != syntax->commands[0] || call->game)
		return diag_usage(diags, "the arguments are: parlor %s %s",
				  call->game ? call->game->name : command->name,
				  command == syntax->commands[0] ? "[PATH|NAME]"
								 : command->arguments);
	Nearest nearest = {.word = call->arguments[0]};
	for (int i = 0; i < syntax->command_count; i++)
		nearest_offer(&nearest, syntax->commands[i]->name);
	for (int i = 0; i < game_count; i++)
		nearest_offer(&nearest, games[i]->name);
	return diag_usage(diags, "there is no command \"%s\"; %s", nearest.word,
			  nearest_advice(&nearest, "parlor(6) lists them"));
}

bool syntax_parse(const Syntax *syntax, Call *call, int count, char **words, Diags *diags)
{
	*call = (Call){.program = words[0], .syntax = syntax, .command = syntax->commands[0]};
	if (!read_options(syntax, call, count, words, diags))
		return false;
	choose_command(syntax, call);
	if (params_get(&call->options, "help") || params_get(&call->options, "version"))
		return true;
	if (call->count < call->command->least || call->count > call->command->most)
		return refuse_arguments(syntax, call, diags);
	for (int i = 0; i < syntax->option_count; i++)
		if (!check_option(syntax, call, syntax->options[i], diags))
			return false;
	if (params_get(&call->options, "kiosk") && call->command->run != syntax->commands[0]->run)
		return diag_usage(diags, "a kiosk only plays and edits");
	return true;
}
