#include "games/influence/rules/order.h"

#include <ctype.h>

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

bool order_parse(const HexMap *map, const char *text, Order *order)
{
	*order = (Order){str_among(text, "end") ? ORDER_END : ORDER_WASTE, NO_HEX, .points = 1};
	if (isalpha((unsigned char)*text))
		return str_among(text, "end waste");

	Point at;
	if (!take_number(&text, &at.x) || *text++ != ',' || !take_number(&text, &at.y))
		return false;
	order->cell = hexmap_index(map, at);
	if (*text == '+') {
		order->kind = ORDER_GROW;
		return !text[1] || str_to_int(text + 1, 1, LARGE_MAX, &order->points);
	}
	int link;
	if (*text != '/' || !str_to_int(text + 1, 1, LINKS, &link))
		return false;
	order->kind = ORDER_ATTACK;
	order->link = (HexLink)(link - 1);
	return true;
}

void order_spell(const HexMap *map, Order order, char text[MOVE_SIZE])
{
	if (order.kind == ORDER_END || order.kind == ORDER_WASTE) {
		snprintf(text, MOVE_SIZE, "%s", order.kind == ORDER_END ? "end" : "waste");
		return;
	}
	Point at = hexmap_point(map, order.cell);
	if (order.kind == ORDER_ATTACK)
		snprintf(text, MOVE_SIZE, "%d,%d/%u", at.x, at.y, order.link + 1);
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
	return order.kind == ORDER_WASTE && !battle->to_grow ? "there is no point to waste" : NULL;
}
