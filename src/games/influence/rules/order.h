/*
 * A move, and its spelling: 3,4/2  3,4+  3,4+5  waste  end  resign  draw  claim. A save adds who
 * made one of the last three, as in resign:2, and any dice of an attack's own, as in 3,4/2@81734.
 */
#ifndef INFLUENCE_RULES_ORDER_H
#define INFLUENCE_RULES_ORDER_H

#include "engine/rules.h"
#include "games/influence/rules/battle.h"

typedef enum {
	ORDER_END,
	ORDER_ATTACK,
	ORDER_GROW,
	ORDER_WASTE,
	/* These are declarations, which any team may make at any time. */
	ORDER_RESIGN,
	ORDER_DRAW,  /* offers one, or accepts it */
	ORDER_CLAIM, /* accepts the computer's resignation of a decided game */
} OrderKind;

enum { MOST_DICE = 999999999 };

typedef struct {
	OrderKind kind;
	int cell;     /* that attacks or grows; NO_HEX for a place off the map */
	HexLink link; /* of an attack */
	int points;   /* of growth */
	int team;     /* that makes a declaration */
	int dice;     /* of an attack, in place of the game's; or 0 */
} Order;

/* A growing array, which starts as {0}. */
typedef struct {
	Order *items;
	int count;
} Orders;

static inline Order order_attack(int cell, HexLink link)
{
	return (Order){ORDER_ATTACK, cell, .link = link};
}

/* The cell that an attack is aimed at; for any other order, its own cell. */
static inline int order_target(const HexMap *map, Order order)
{
	return order.cell + (order.kind == ORDER_ATTACK ? map->step[order.link] : 0);
}

static inline bool order_is_declaration(Order order)
{
	return order.kind >= ORDER_RESIGN;
}

/* False if the text is no move at all. */
bool order_parse(const HexMap *map, const char *text, Order *order);
void order_spell(const HexMap *map, Order order, char text[MOVE_SIZE]);

/* Dice for an attack, which nobody could have known before. */
int order_draw_dice(void);

/* Why it is illegal, as a clause; NULL if it is legal. */
const char *order_refuse(const Battle *battle, Order order);

void order_declare(Battle *battle, Order order);

/* The order must be legal. Returns whether it took a cell. */
static inline bool order_obey(Battle *battle, Order order, uint64_t dice)
{
	if (order.kind == ORDER_ATTACK)
		return battle_attack(battle, order.cell, order.link,
				     order.dice ? (uint64_t)order.dice : dice);
	if (order.kind == ORDER_END)
		battle_end_phase(battle);
	else if (order_is_declaration(order))
		order_declare(battle, order);
	else
		battle_grow(battle, order.cell, order.points);
	return false;
}

#endif
