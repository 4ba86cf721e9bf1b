/* What the files of the grammar offer one another. A command that returns false stops any macro. */
#ifndef ENGINE_EDITOR_VIM_PARTS_H
#define ENGINE_EDITOR_VIM_PARTS_H

#include "base/str.h"
#include "engine/editor/vim/vim.h"

/* After $, j and k keep to the ends of the rows. */
enum { COLUMN_END = 1 << 20, MOST_VIM_COUNT = 99999, NO_ROW = -1 };
/* A macro may call itself, so what one typed key can set off is limited. */
enum { MOST_STEPS = 1000000, MOST_MILLIS = 2000, DEEPEST_PLAY = 20 };

static inline int order_times(const VimOrder *order)
{
	return MAX(order->count, 1);
}

/* The shape that v, V or Ctrl-V selects; none for any other key. */
static inline RegionShape vim_shape_of_key(int code)
{
	return code == 'v'           ? REGION_TEXT
	       : code == 'V'         ? REGION_ROWS
	       : code == K_CTRL('v') ? REGION_BLOCK
				     : REGION_NONE;
}

/* state.c */
void vim_drop_offers(Vim *vim);
void vim_say(Vim *vim, const char *format, ...) PRINTF_LIKE(2, 3);
bool vim_fail(Vim *vim, const char *format, ...) PRINTF_LIKE(2, 3);
/* Says that we have no such command, and ignores any keys that may belong to it. Returns false. */
bool vim_lacks(Vim *vim, const VimOrder *order);
/* Complains of that many tiles that fell off the map, if there were any. */
void vim_tell_lost(Vim *vim, int count);
/* vim_touch, for a change that is not at the cursor. */
void vim_touch_at(Vim *vim, Point at);
void place_list_add(PlaceList *list, Point at);
/* False, having said which there are, if the key is not one of the symbols. */
bool vim_check_symbol(Vim *vim, int code);
/* To the row's first tile that isn't blank; if all are, to its first. */
void vim_place_on_row(Vim *vim, int row);
Region vim_selection(const Vim *vim);
/* Where a command on the selection leaves the cursor. */
Point vim_selection_start(const Vim *vim);
Region vim_last_selection(const Vim *vim);
void vim_enqueue(Vim *vim, const Keys *keys, bool mappable);
/* Counts one step of work. False once a single typed key has led to too many. */
bool vim_may_go_on(Vim *vim);

/* normal.c */
bool vim_execute(Vim *vim, VimOrder order);

/* motions.c */
typedef enum { NO_MOTION, MOTION_FAILED, EXCLUSIVE, INCLUSIVE, BY_ROWS } Motion;

Motion vim_move(Vim *vim, const VimOrder *order);
bool vim_find_object(Vim *vim, const VimOrder *order, Region *region);
/* False if there is nowhere to go. */
bool vim_scroll(Vim *vim, const VimOrder *order);

/* search.c. An empty text stands for the last pattern. */
bool vim_set_search(Vim *vim, const char *text, bool any_case);
bool vim_find_match(Vim *vim, Seek *seek);
/* gn and gN. */
bool vim_select_match(Vim *vim, const VimOrder *order);
Motion vim_search(Vim *vim, const VimOrder *order);

/* operators.c */
bool vim_operate(Vim *vim, const VimOrder *order, Region region);
bool vim_put(Vim *vim, const VimOrder *order);
bool vim_put_rows(Vim *vim, const Clip *clip, int row, int times);

/* typing.c */
void vim_start_typing(Vim *vim, Point at, int times, int rows);
bool vim_insert(Vim *vim, const VimOrder *order);
void vim_type(Vim *vim, int code);
/* Call after each key, with how many were queued behind it. Ends the pause that Ctrl-O began. */
void vim_resume_typing(Vim *vim, int queued);
bool vim_insert_rows(Vim *vim, int row, int count);

/* marks.c */
bool vim_set_mark(Vim *vim, int name, Point at);
bool vim_get_mark(Vim *vim, int name, Point *at);
/* Call before a jump. */
void vim_note_jump(Vim *vim);
/* Call after each command, to forget a jump that went nowhere. */
void vim_confirm_jump(Vim *vim);
bool vim_follow_jumps(Vim *vim, int steps);
bool vim_follow_changes(Vim *vim, int steps);
/* Rows have been inserted there, or removed if `count` is negative. */
void vim_shift_marks(Vim *vim, int row, int count);
/* Moves the marks in `count` rows, starting at `from`, to the rows starting at `to`. */
void vim_carry_marks(Vim *vim, int from, int to, int count);

/* substitute.c. Takes the answer to the question that :s asks about a match. */
void vim_answer(Vim *vim, int code);

/* ex.c, and the commands in its table. */
struct ExCall {
	int first, last; /* rows, from 0 */
	bool ranged;
	bool above;   /* the address was 0, which is above the first row */
	bool chained; /* it follows a | */
	bool bang;
	const char *name;
	const char *rest; /* a command that can be followed by | moves this past what it reads */
	bool (*run)(Vim *vim, const char *line); /* ex_run, for :global */
};

bool ex_run(Vim *vim, const char *line);

ExFn ex_substitute, ex_global;
ExFn ex_line, ex_outline, ex_fill, ex_enclose, ex_flip, ex_turn;

/* range.c */
enum { NO_ADDRESS = -MOST_VIM_COUNT * 100 };
void ex_skip_spaces(const char **text);
bool ex_read_address(Vim *vim, const char **text, int *row);
bool ex_read_range(Vim *vim, ExCall *call);
/* Reads any count that follows, which makes the range so many rows from its last. */
void ex_read_count(const Vim *vim, ExCall *call);

#endif
