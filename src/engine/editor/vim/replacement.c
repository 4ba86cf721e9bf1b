/*
 * What :s puts in place of a match, and the questions that its flag c asks. A replacement is laid
 * over the match, so nothing else in the row moves.
 */
#include <ctype.h>
#include <string.h>

#include "engine/editor/vim/parts.h"

/* The last replacement takes the place of each ~. */
char *replacement_read(const VimMemory *memory, const char **text, char delimiter)
{
	char *read;
	size_t size;
	FILE *out = mem_stream(&read, &size);
	for (; **text && **text != delimiter && ftell(out) < VIM_LINE_SIZE; ++*text) {
		if (**text == '\\' && (*text)[1] == delimiter && delimiter == '=') {
			fputc(*++*text, out);
		} else if (**text == '\\' && (*text)[1]) {
			fputc(*(*text)++, out);
			fputc(**text, out);
		} else if (**text == '~') {
			fputs(memory->replacement ? memory->replacement : "", out);
		} else {
			fputc(**text, out);
		}
	}
	*text += **text != '\0';
	fclose(out);
	return read;
}

typedef enum { PIECE_SYMBOL, PIECE_GROUP, PIECE_CASE, PIECE_LACKED } ReplacementPiece;

/* Reads one piece of a replacement, and its character. For &, that is the group 0. */
static ReplacementPiece read_piece(const char **text, char *character)
{
	bool escaped = **text == '\\' && (*text)[1];
	*character = (*text)[escaped];
	*text += 1 + escaped;
	if (!escaped && *character == '&') {
		*character = '0';
		return PIECE_GROUP;
	}
	return !escaped                              ? PIECE_SYMBOL
	       : key_among(*character, "0123456789") ? PIECE_GROUP
	       : key_among(*character, "ulULeE")     ? PIECE_CASE
	       : key_among(*character, "rntb")       ? PIECE_LACKED
						     : PIECE_SYMBOL;
}

bool replacement_check(Vim *vim)
{
	const char *rest = vim->memory->replacement;
	char character;
	if (strncmp(rest, "\\=", 2) == 0)
		return vim_refuse(vim, "A replacement can't be an expression.");
	while (*rest) {
		ReplacementPiece piece = read_piece(&rest, &character);
		if (piece == PIECE_LACKED)
			return vim_refuse(vim,
					  "A replacement can't have \\r, \\n, \\t or \\b in it.");
		if (piece == PIECE_SYMBOL && !vim_check_symbol(vim, character))
			return false;
	}
	return true;
}

/* `letter` is that of \u, \l and their like. A symbol that has no other case stays as it is. */
static char in_case(const TileMap *map, char symbol, char letter)
{
	int changed = key_among(letter, "uU")   ? toupper(symbol)
		      : key_among(letter, "lL") ? tolower(symbol)
						: symbol;
	return (char)(tilemap_allows(map, changed) ? changed : symbol);
}

Replacement replacement_for(const Vim *vim, const char *text, const PatternMatch *match)
{
	char symbols[MOST_COLUMNS + 1];
	int count = 0;
	int room = (int)strlen(text) - match->start;
	char character, next_case = 0, lasting_case = 0;
	for (const char *rest = vim->memory->replacement; *rest;) {
		ReplacementPiece piece = read_piece(&rest, &character);
		const char *from = &character;
		int size = piece == PIECE_SYMBOL;
		if (piece == PIECE_GROUP) {
			from = text + match->groups[character - '0'].start;
			size = (int)(text + match->groups[character - '0'].end - from);
		} else if (piece == PIECE_CASE) {
			*(key_among(character, "ul") ? &next_case : &lasting_case) = character;
		}
		for (int i = 0; i < size && count < room; i++, next_case = 0)
			symbols[count++] = in_case(&vim->map, from[i],
						   (char)(next_case ? next_case : lasting_case));
	}
	symbols[count] = '\0';
	return (Replacement){
		{match->start, match->row}, match->end, .symbols = mem_string(symbols)};
}

void replacement_lay(Vim *vim, const Replacement *replacement, bool first)
{
	TileMap *map = &vim->map;
	Point at = replacement->at;
	vim_touch_at(vim, first ? (Point){0, at.y} : vim->marks[MARK_CHANGE]);
	for (const char *symbol = replacement->symbols; *symbol && tilemap_contains(map, at);
	     at.x++)
		tilemap_at(map, at)->symbol = *symbol++;
	for (; at.x < replacement->end && tilemap_contains(map, at); at.x++)
		*tilemap_at(map, at) = tilemap_blank(map);
}

void vim_ask(Vim *vim)
{
	const Offers *offers = &vim->offers;
	vim_deselect(vim);
	if (offers->at < offers->count) {
		vim->awaiting = AWAIT_ANSWER;
		vim_place(vim, offers->items[offers->at].at);
		vim_say(vim, "Replace with \"%.40s\"? (y/n/a/q/l)",
			offers->items[offers->at].symbols);
		return;
	}
	vim_say(vim, "Replaced %d of %d match%s.", offers->accepted, offers->count,
		offers->count == 1 ? "" : "es");
	vim_drop_offers(vim);
	vim_confirm_jump(vim);
}

/* As in vim, a, l, q and Esc speak for the rest of one :s, and :g then goes on to its next row. */
void vim_answer(Vim *vim, int code)
{
	Offers *offers = &vim->offers;
	int answer = code == K_ESCAPE ? 'q' : code;
	vim->top += (code == K_CTRL('e')) - (code == K_CTRL('y'));
	int first = offers->at;
	for (bool more = key_among(answer, "ynaql"); more;) {
		const Replacement *offer = &offers->items[offers->at++];
		if (key_among(answer, "yal")) {
			replacement_lay(vim, offer, offers->at == first + 1);
			offers->accepted++;
			vim_place(vim, (Point){0, offer->at.y});
		}
		if (answer == 'a')
			vim_place_on_row(vim, offer->at.y);
		more = !key_among(answer, "yn") && offers->at < offers->count && !offer[1].first;
		answer = answer == 'l' ? 'q' : answer;
	}
	vim_ask(vim);
}
