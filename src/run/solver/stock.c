#include "run/solver/stock.h"

#define RELIC(name, text, effects)                                                                 \
	{                                                                                          \
		STOCK_RELIC, name, text, effects, 80                                               \
	}

const StockItem stock_items[] = {
	{STOCK_CHARACTER, "The Tinker",
	 "40 hp, 4 undos and 3 hints. Has 2 more ticks in a vault, and a strike to spare at a "
	 "lock.",
	 "most-hp 40, hp 40, coins 10, undos 4, hints 3, iteration.ticks 2, cubes.strikes 1", 0},
	{STOCK_CHARACTER, "The Captain",
	 "45 hp, an undo and a hint. Brings 2 troops to a skirmish, and hits wanderers twice as "
	 "hard.",
	 "most-hp 45, hp 45, undos 1, hints 1, influence.troops 2, might 1", 0},
	{STOCK_CHARACTER, "The Sleepwalker",
	 "40 hp, 3 undos, 2 hints and 50 coins. Is quick and lucky in dreams, and wakes no "
	 "sleeper.",
	 "most-hp 40, hp 40, coins 50, undos 3, hints 2, morpheus.INT 2, morpheus.LUC 2, stealth 1",
	 0},

	RELIC("Hourglass", "Vaults give you 4 more ticks.", "iteration.ticks 4"),
	RELIC("Ball of Twine", "Every vault comes with 3 free undos.", "iteration.undos 3"),
	RELIC("Chalk Arrows", "The first 8 moves of a vault are made for you.",
	      "iteration.opening 8"),
	RELIC("Cracked Watch", "A vault won heals 7 hp, but vaults give a tick less.",
	      "iteration.heal 7, iteration.ticks -1"),
	RELIC("Rubber Mallet", "Locks allow 4 more strikes.", "cubes.strikes 4"),
	RELIC("Skeleton Key", "The first 2 strikes of a lock are made for you.", "cubes.opening 2"),
	RELIC("Stethoscope", "Every lock comes with 2 free hints.", "cubes.hints 2"),
	RELIC("Glass Hammer", "A lock won pays 30 coins and 4 hp, but allows 2 strikes fewer.",
	      "cubes.prize 30, cubes.heal 4, cubes.strikes -2"),
	RELIC("Tin Soldiers", "You start a skirmish with 4 more troops.", "influence.troops 4"),
	RELIC("Forged Orders", "Your rival starts a skirmish with 4 troops fewer.",
	      "influence.sap 4"),
	RELIC("Dunce's Cap", "Your rival in a skirmish plays one grade worse.",
	      "influence.folly 1"),
	RELIC("Smoke Pot", "Skirmishes are fought in fog, and you have 6 more troops.",
	      "influence.troops 6, influence.fog 1"),
	RELIC("Paper Flag", "You start a skirmish with an outpost near the middle.",
	      "influence.outposts 1"),
	RELIC("Poker", "+3 STR in dreams, and you hit wanderers harder.",
	      "morpheus.STR 3, might 1"),
	RELIC("Phrase Book", "+3 INT in dreams, so that your words hit harder.", "morpheus.INT 3"),
	RELIC("Felt Slippers", "+3 LUC in dreams, and sleepers never wake to your lamp.",
	      "morpheus.LUC 3, stealth 1"),
	RELIC("Nightcap", "Every dream comes with 2 free undos, and heals 3 hp if won.",
	      "morpheus.undos 2, morpheus.heal 3"),

	RELIC("Drummer's Watch", "Spare ticks from your last vault become troops in a skirmish.",
	      "influence.troops 1 per iteration"),
	RELIC("Pendulum", "Spare ticks from your last vault become strikes at a lock.",
	      "cubes.strikes 1 per iteration"),
	RELIC("Alarm Clock", "Spare ticks from your last vault become STR in dreams.",
	      "morpheus.STR 1 per iteration"),
	RELIC("Escapement", "Each spare strike from your last lock is a tick in a vault.",
	      "iteration.ticks 1 per cubes"),
	RELIC("Sapper's Die", "Spare strikes from your last lock come off your rival's troops.",
	      "influence.sap 1 per cubes"),
	RELIC("Riddle Box", "Spare strikes from your last lock become INT and LUC in dreams.",
	      "morpheus.INT 1 per cubes, morpheus.LUC 1 per cubes"),
	RELIC("Bugle", "Each cell of your last skirmish's lead is a free undo in a vault.",
	      "iteration.undos 1 per influence"),
	RELIC("Battering Ram", "Each cell of your last skirmish's lead is a strike at a lock.",
	      "cubes.strikes 1 per influence"),
	RELIC("Tin Medal",
	      "Each cell of your last skirmish's lead heals 1 hp when you win a dream.",
	      "morpheus.heal 1 per influence"),
	RELIC("Night Watch", "The margin of your last dream becomes ticks in a vault.",
	      "iteration.ticks 1 per morpheus"),
	RELIC("Dream Diary", "The margin of your last dream becomes free hints at a lock.",
	      "cubes.hints 1 per morpheus"),
	RELIC("Pillow Fort", "The margin of your last dream becomes troops in a skirmish.",
	      "influence.troops 1 per morpheus"),

	RELIC("Tea Cosy", "Every encounter that you win heals 1 hp.", "any.heal 1"),
	RELIC("Umbrella", "Every stake is 3 hp lower.", "any.stake -3"),
	RELIC("Gambler's Ring", "Every win pays 20 coins, but every stake is 2 hp higher.",
	      "any.prize 20, any.stake 2"),
	RELIC("Borrowed Time",
	      "Every encounter comes with a free undo, but you lose 8 of your most hp.",
	      "any.undos 1, most-hp -8"),

	{STOCK_PRIZE, "45 coins", "The pedlar will be glad to see you.", "coins 45", 0},
	{STOCK_PRIZE, "3 undos", "Each takes back one move.", "undos 3", 0},
	{STOCK_PRIZE, "a hot meal", "+12 hp, and +4 to your most.", "most-hp 4, hp 12", 0},
	{STOCK_PRIZE, "oil and hints", "+100 oil, and 2 hints.", "oil 100, hints 2", 0},

	{STOCK_WARE, "Bandages", "+15 hp.", "hp 15", 30},
	{STOCK_WARE, "Can of oil", "+150 oil.", "oil 150", 20},
	{STOCK_WARE, "Second thoughts", "3 undos.", "undos 3", 30},
	{STOCK_WARE, "Crib sheet", "3 hints.", "hints 3", 20},

	{STOCK_REST, "Sleep", "+18 hp.", "hp 18", 0},
	{STOCK_REST, "Render tallow", "A full lamp, and +8 hp.", "oil 300, hp 8", 0},
	{STOCK_REST, "Think things over", "2 undos, 2 hints, and +5 to your most hp.",
	 "undos 2, hints 2, most-hp 5, hp 5", 0},

	{STOCK_COINS, "Loose change", "+8 coins.", "coins 8", 0},
	{STOCK_COINS, "A purse", "+20 coins.", "coins 20", 0},
	{STOCK_OIL, "A flask", "+45 oil.", "oil 45", 0},
	{STOCK_PARCEL, "A knotted string", "+1 undo.", "undos 1", 0},
	{STOCK_PARCEL, "A pencilled note", "+1 hint.", "hints 1", 0},
	{STOCK_PARCEL, "A jar of plums", "+6 hp.", "hp 6", 0},
};

const StockBreed stock_breeds[] = {
	{{"rat", "nips you", "Quick to anger, and quick to leave.", "run.rat", 2, 2, 1, 0, 0},
	 1,
	 3},
	{{"moth", "drinks from your lamp, and is gone",
	  "Fast, and after your oil. It can't find a shuttered lamp.", "run.moth", 1, 3, 0, 25, 0},
	 1,
	 MOST_FLOORS},
	{{"jackdaw", "robs you, and flaps off", "It steals coins. Catch it, and you get more back.",
	  "run.jackdaw", 2, 2, 1, 0, 12},
	 2,
	 MOST_FLOORS},
	{{"hound", "bites you", "As fast as you. Lose it behind a door, or flare and strike.",
	  "run.hound", 4, 2, 2, 0, 0},
	 3,
	 MOST_FLOORS},
	{{"footman", "brings down his tray", "Clockwork, heavy and slow. Walk round him.",
	  "run.footman", 9, 1, 6, 0, 0},
	 5,
	 MOST_FLOORS},
};

const StockFloor stock_floors[] = {
	{"The Scullery", "The door to the parlor swings shut above you."},
	{"The Wine Cellar", "Every bottle is labelled with a year that hasn't come yet."},
	{"The Laundry", "Sheets hang in rows, and some of them are breathing."},
	{"The Boiler Room", "The pipes knock twice, and wait for an answer."},
	{"The Lumber Room", "Every toy that you ever lost is here, and remembers."},
	{"The Ice House", "Last winter is kept here, in straw."},
	{"The Cistern", "Your lamp's reflection goes on ahead without you."},
	{"The Foundations", "The whole house rests on this, and this is awake."},
};

const int stock_item_count = COUNT(stock_items);
const int stock_breed_count = COUNT(stock_breeds);
const int stock_floor_count = COUNT(stock_floors);
