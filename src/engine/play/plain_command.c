#include "engine/play/plain_command.h"

#include <string.h>

bool plain_dispatch(const PlainCommand *commands, void *context, const char *line, Diags *diags)
{
	char word[TAG_SIZE] = "";
	if (!str_word(&line, word, sizeof word))
		*word = '-';
	const char *rest = str_skip_blanks(line);
	for (const PlainCommand *command = commands; command && command->words; command++) {
		if (!str_among(word, command->words) || (*rest && !command->argument))
			continue;
		if (!*rest && command->argument && *command->argument != '[')
			diag_error(diags, (Place){0}, "type %s %s", word, command->argument);
		else
			command->run(context, rest, diags);
		return true;
	}
	return false;
}

void plain_list(const PlainCommand *commands, FILE *out)
{
	for (const PlainCommand *command = commands; command && command->words; command++) {
		fprintf(out, "%.*s", (int)strcspn(command->words, " "), command->words);
		if (command->argument)
			fprintf(out, " %s", command->argument);
		if (command->help)
			fprintf(out, " (%s)", command->help);
		fputs(", ", out);
	}
}
