/* A move, and its spelling in saves and for `replay`: 3,4/2  3,4+  3,4+5  waste  end. */
#ifndef INFLUENCE_RULES_ORDER_H
#define INFLUENCE_RULES_ORDER_H

#include "engine/rules.h"
#include "games/influence/rules/battle.h"

typedef enum { ORDER_END, ORDER_ATTACK, ORDER_GROW, ORDER_WASTE } OrderKind;

typedef struct {
	OrderKind kind;
	int cell;     /* that attacks or grows; NO_HEX for a place off the map */
	HexLink link; /* of an attack */
	int points;   /* of growth */
} Order;

/* False if the text is no move at all. */
bool order_parse(const HexMap *map, const char *text, Order *order);
void order_spell(const HexMap *map, Order order, char text[MOVE_SIZE]);

/* Why it is illegal, as a clause; NULL if it is legal. */
const char *order_refuse(const Battle *battle, Order order);

/* Takes only a legal one. Returns whether it took a cell. */
static inline bool order_obey(Battle *battle, Order order, uint64_t dice)
{
	if (order.kind == ORDER_ATTACK)
		return battle_attack(battle, order.cell, order.link, dice);
	if (order.kind == ORDER_END)
		battle_end_phase(battle);
	else
		battle_grow(battle, order.cell, order.points);
	return false;
}

#endif
