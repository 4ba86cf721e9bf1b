#include "games/influence/rules/order.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

#include "base/str.h"

static bool take_number(const char **text, int *number)
{
	char *end;
	if (!isdigit((unsigned char)**text))
		return false;
	long value = strtol(*text, &end, 10);
	*number = (int)MIN(value, MOST_SIDE);
	*text = end;
	return true;
}

static const char *const words[] = {[ORDER_END] = "end",
				    [ORDER_WASTE] = "waste",
				    [ORDER_RESIGN] = "resign",
				    [ORDER_DRAW] = "draw",
				    [ORDER_CLAIM] = "claim"};

static bool parse_word(const char *text, Order *order)
{
	size_t size = strcspn(text, ":");
	for (OrderKind kind = 0; kind < COUNT(words); kind++) {
		if (words[kind] && strlen(words[kind]) == size &&
		    !strncasecmp(text, words[kind], size)) {
			order->kind = kind;
			return !text[size] ||
			       (order_is_declaration(*order) &&
				str_to_int(text + size + 1, 1, MOST_TEAMS, &order->team));
		}
	}
	return false;
}

bool order_parse(const HexMap *map, const char *text, Order *order)
{
	*order = (Order){.cell = NO_HEX, .points = 1};
	if (isalpha((unsigned char)*text))
		return parse_word(text, order);

	Point at;
	if (!take_number(&text, &at.x) || *text++ != ',' || !take_number(&text, &at.y))
		return false;
	order->cell = hexmap_index(map, at);
	if (*text == '+') {
		order->kind = ORDER_GROW;
		return !text[1] || str_to_int(text + 1, 1, LARGE_MAX, &order->points);
	}
	int link;
	char digits[MOVE_SIZE];
	const char *dice = text + strcspn(text, "@");
	snprintf(digits, sizeof digits, "%.*s", (int)(dice - text), text);
	if (*digits != '/' || !str_to_int(digits + 1, 1, LINKS, &link) ||
	    (*dice && !str_to_int(dice + 1, 1, MOST_DICE, &order->dice)))
		return false;
	order->kind = ORDER_ATTACK;
	order->link = (HexLink)(link - 1);
	return true;
}

void order_spell(const HexMap *map, Order order, char text[MOVE_SIZE])
{
	if (words[order.kind]) {
		snprintf(text, MOVE_SIZE, order.team ? "%s:%d" : "%s", words[order.kind],
			 order.team);
		return;
	}
	Point at = hexmap_point(map, order.cell);
	if (order.kind == ORDER_ATTACK)
		snprintf(text, MOVE_SIZE, order.dice ? "%d,%d/%u@%d" : "%d,%d/%u", at.x, at.y,
			 order.link + 1, order.dice);
	else
		snprintf(text, MOVE_SIZE, order.points > 1 ? "%d,%d+%d" : "%d,%d+", at.x, at.y,
			 order.points);
}

const char *order_refuse(const Battle *battle, Order order)
{
	if (order.kind == ORDER_ATTACK)
		return battle_refuse_attack(battle, order.cell, order.link);
	if (order.kind == ORDER_GROW)
		return battle_refuse_growth(battle, order.cell, order.points);
	if (battle->phase == PHASE_OVER)
		return "the game is over";
	if (order_is_declaration(order) && (!order.team || !battle->held[order.team].cells))
		return "you are out of the game";
	if (order.kind == ORDER_DRAW && battle->drawing >> order.team & 1)
		return "you have offered a draw already";
	return order.kind == ORDER_WASTE && !battle->to_grow ? "there is no point to waste" : NULL;
}

void order_declare(Battle *battle, Order order)
{
	if (order.kind == ORDER_RESIGN)
		battle_resign(battle, order.team);
	else if (order.kind == ORDER_DRAW)
		battle_agree_draw(battle, order.team);
	else
		battle_award(battle, order.team);
}

int order_draw_dice(void)
{
	uint64_t bits;
	if (getentropy(&bits, sizeof bits))
		bits = clock_seed();
	return (int)(bits % MOST_DICE) + 1;
}
