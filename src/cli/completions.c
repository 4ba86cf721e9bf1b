/* parlor completions: a script for a shell, made from the tables so that it is never stale. */
#include "base/str.h"
#include "cli/cli.h"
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

static void print_first_words(void)
{
	for (int i = 1; i < command_count; i++)
		printf("%s ", commands[i].name);
	for (int i = 0; i < game_count; i++)
		printf("%s ", games[i]->name);
}

static void print_bash(void)
{
	puts("_parlor() {\n\tlocal word=$2 words='' flags=''\n\tcase $3 in");
	for (int i = 0; i < option_count; i++)
		if (choices_of(&options[i]))
			printf("\t--%s) mapfile -t COMPREPLY < <(compgen -W '%s' -- \"$word\"); "
			       "return ;;\n",
			       options[i].name, choices_of(&options[i]));
	puts("\tesac\n\tcase ${COMP_WORDS[1]} in");
	for (int i = command_count - 1; i >= 0; i--) {
		printf("\t%s) words='", i ? commands[i].name : "*");
		print_fixed_arguments(&commands[i]);
		printf("' flags='");
		for (int j = 0; j < option_count; j++)
			if (command_takes(&commands[i], &options[j]))
				printf("--%s ", options[j].name);
		puts("' ;;");
	}
	printf("\tesac\n\t((COMP_CWORD == 1)) && words='");
	print_first_words();
	puts("'\n\t[[ $word == -* ]] && words=$flags\n"
	     "\tmapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n}\n"
	     "complete -o default -F _parlor parlor");
}

static void print_zsh(void)
{
	puts("#compdef parlor\nlocal -a flags\nlocal rest=_files\ncase $words[2] in");
	for (int i = command_count - 1; i >= 0; i--) {
		printf("%s)\n\tflags=(\n", i ? commands[i].name : "*");
		for (const Option *option = options; option < options + option_count; option++) {
			if (!command_takes(&commands[i], option))
				continue;
			printf("\t\t\"--%s%s[%s]", option->name, option->value ? "=" : "",
			       option->help);
			if (option->value)
				printf(":%s:(%s)", option->value,
				       choices_of(option) ? choices_of(option) : "");
			puts("\"");
		}
		printf("\t)");
		if (*commands[i].arguments >= 'a') {
			printf("\n\trest='(");
			print_fixed_arguments(&commands[i]);
			printf(")'");
		}
		puts(" ;;");
	}
	printf("esac\n_arguments $flags '1: :{compadd ");
	print_first_words();
	puts("; _files}' \"*: :$rest\"");
}

static void print_fish(void)
{
	for (int i = 0; i < game_count; i++)
		printf("complete -c parlor -n __fish_use_subcommand -a %s -d \"%s\"\n",
		       games[i]->name, games[i]->title);
	for (const Command *command = commands + 1; command < commands + command_count; command++) {
		printf("complete -c parlor -n __fish_use_subcommand -a %s -d \"%s\"\n",
		       command->name, command->help);
		printf("complete -c parlor -n '__fish_seen_subcommand_from %s' -a '",
		       command->name);
		print_fixed_arguments(command);
		puts("'");
	}
	for (const Option *option = options; option < options + option_count; option++) {
		printf("complete -c parlor -l %s -d \"%s\"", option->name, option->help);
		if (option->value)
			printf(" -x -a '%s'", choices_of(option) ? choices_of(option) : "");
		putchar('\n');
	}
}

bool cli_completions(const Call *call, Diags *diags)
{
	const char *shell = call->arguments[0];
	if (str_equal(shell, "bash"))
		print_bash();
	else if (str_equal(shell, "zsh"))
		print_zsh();
	else if (str_equal(shell, "fish"))
		print_fish();
	else
		return diag_usage(diags, "there are completions for bash, zsh and fish, not \"%s\"",
				  shell);
	return true;
}
