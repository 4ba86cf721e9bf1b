/* The tables that new runs are stocked from. A save has its own copy, so they may change. */
#ifndef RUN_SOLVER_STOCK_H
#define RUN_SOLVER_STOCK_H

#include "run/rules/descent.h"

typedef enum {
	STOCK_CHARACTER,
	STOCK_RELIC,
	STOCK_PRIZE, /* behind a door that has no relic */
	STOCK_WARE,
	STOCK_LUXURY, /* sold only by the last pedlar */
	STOCK_REST,
	STOCK_COINS,
	STOCK_OIL,
	STOCK_PARCEL,
} StockKind;

typedef struct {
	StockKind kind;
	int price; /* in the pedlar's shop */
	const char *name, *text;
	const char *effects; /* each as ItemEffect is spelt, with commas between */
} StockItem;

typedef struct {
	Breed breed;
	int least_depth, most_depth;
} StockBreed;

typedef struct {
	const char *name, *text;
} StockFloor;

extern const StockItem stock_items[];
extern const StockBreed stock_breeds[];
extern const StockFloor stock_floors[];
extern const int stock_item_count, stock_breed_count, stock_floor_count;

#endif
