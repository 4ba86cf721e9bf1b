/* parlor completions: a script for a shell, made from the tables so that it is never stale. */
#include "cli/commands.h"
#include "shell/games.h"

#define THEME_NAMES "auto default either dark light classic amber green contrast colorblind mono"

static const char *choices_of(const Option *option)
{
	return str_equal(option->name, "theme") ? THEME_NAMES : option->choices;
}

/* "level|puzzle|map" as words; or nothing, for a command that takes files. */
static void print_fixed_arguments(const Command *command)
{
	for (const char *at = command->arguments; *command->arguments >= 'a' && *at; at++)
		putchar(*at == '|' ? ' ' : *at);
}

static void print_first_words(const Syntax *syntax)
{
	for (int i = 1; i < syntax->command_count; i++)
		printf("%s ", syntax->commands[i]->name);
	for (int i = 0; i < game_count; i++)
		printf("%s ", games[i]->name);
}

static void print_bash(const Syntax *syntax)
{
	puts("_parlor() {\n\tlocal word=$2 words='' flags=''\n\tcase $3 in");
	for (int i = 0; i < syntax->option_count; i++)
		if (choices_of(syntax->options[i]))
			printf("\t--%s) mapfile -t COMPREPLY < <(compgen -W '%s' -- \"$word\"); "
			       "return ;;\n",
			       syntax->options[i]->name, choices_of(syntax->options[i]));
	puts("\tesac\n\tcase ${COMP_WORDS[1]} in");
	for (int i = syntax->command_count - 1; i >= 0; i--) {
		printf("\t%s) words='", i ? syntax->commands[i]->name : "*");
		print_fixed_arguments(syntax->commands[i]);
		printf("' flags='");
		for (int j = 0; j < syntax->option_count; j++)
			if (syntax_lists(syntax, syntax->commands[i], j))
				printf("--%s ", syntax->options[j]->name);
		puts("' ;;");
	}
	printf("\tesac\n\t((COMP_CWORD == 1)) && words='");
	print_first_words(syntax);
	puts("'\n\t[[ $word == -* ]] && words=$flags\n"
	     "\tmapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n}\n"
	     "complete -o default -F _parlor parlor");
}

static void print_zsh(const Syntax *syntax)
{
	puts("#compdef parlor\nlocal -a flags\nlocal rest=_files\ncase $words[2] in");
	for (int i = syntax->command_count - 1; i >= 0; i--) {
		printf("%s)\n\tflags=(\n", i ? syntax->commands[i]->name : "*");
		for (int j = 0; j < syntax->option_count; j++) {
			const Option *option = syntax->options[j];
			if (!syntax_lists(syntax, syntax->commands[i], j))
				continue;
			printf("\t\t\"--%s%s[%s]", option->name, option->value ? "=" : "",
			       option->help);
			if (option->value)
				printf(":%s:(%s)", option->value,
				       choices_of(option) ? choices_of(option) : "");
			puts("\"");
		}
		printf("\t)");
		if (*syntax->commands[i]->arguments >= 'a') {
			printf("\n\trest='(");
			print_fixed_arguments(syntax->commands[i]);
			printf(")'");
		}
		puts(" ;;");
	}
	printf("esac\n_arguments $flags '1: :{compadd ");
	print_first_words(syntax);
	puts("; _files}' \"*: :$rest\"");
}

static void print_fish(const Syntax *syntax)
{
	for (int i = 0; i < game_count; i++)
		printf("complete -c parlor -n __fish_use_subcommand -a %s -d \"%s\"\n",
		       games[i]->name, games[i]->title);
	for (int i = 1; i < syntax->command_count; i++) {
		const Command *command = syntax->commands[i];
		printf("complete -c parlor -n __fish_use_subcommand -a %s -d \"%s\"\n",
		       command->name, command->help);
		printf("complete -c parlor -n '__fish_seen_subcommand_from %s' -a '",
		       command->name);
		print_fixed_arguments(command);
		puts("'");
	}
	for (int j = 0; j < syntax->option_count; j++) {
		const Option *option = syntax->options[j];
		if (!syntax_lists(syntax, NULL, j))
			continue;
		printf("complete -c parlor -l %s -d \"%s\"", option->name, option->help);
		if (option->value)
			printf(" -x -a '%s'", choices_of(option) ? choices_of(option) : "");
		putchar('\n');
	}
}

bool cli_completions(const Call *call, Diags *diags)
{
	const char *shell = call->arguments[0];
	Syntax syntax = *call->syntax;
	if (str_equal(shell, "bash"))
		print_bash(&syntax);
	else if (str_equal(shell, "zsh"))
		print_zsh(&syntax);
	else if (str_equal(shell, "fish"))
		print_fish(&syntax);
	else
		return diag_usage(diags, "there are completions for bash, zsh and fish, not \"%s\"",
				  shell);
	return true;
}
