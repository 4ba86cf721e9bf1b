#include "host/inbox.h"

#include <string.h>

#include "host/store/messages.h"
#include "host/store/news.h"
#include "host/table/referee.h"

Inbox inbox_peek(Db *db, const char *player)
{
	NewsItems news = news_unread(db, player);
	Inbox inbox = {tables_of_player(db, player), true, .missed = news.count};
	if (news.count)
		memcpy(inbox.latest, news.items->text, sizeof inbox.latest);
	free(news.items);
	return inbox;
}

static const TableRow *find_row(const TableRows *rows, int id)
{
	for (int i = 0; i < rows->count; i++)
		if (rows->items[i].id == id)
			return &rows->items[i];
	return NULL;
}

static bool is_asked(const TableRow *row, const char *player)
{
	return row->undecided >> row_seat_of(row, player) & 1;
}

static void tell_table_news(const TableRows *before, const TableRows *now, const char *player,
			    int here, Ui *ui)
{
	for (int i = 0; i < before->count; i++) {
		const TableRow *old = &before->items[i];
		if (old->id != here && !find_row(now, old->id))
			ui_say(ui, "Table %s has ended.", old->name);
	}
	for (int i = 0; i < now->count; i++) {
		const TableRow *row = &now->items[i];
		const TableRow *old = find_row(before, row->id);
		bool invited = !old && row_invitation(row, player);
		bool awaited = row_awaits(row, player) && !(old && row_awaits(old, player) &&
							    old->turn_move == row->turn_move);
		ui->bell = ui->bell || invited || awaited;
		if (invited && row_is_dare(row))
			ui_say(ui, "You are dared to beat %d in %s, at table %s.",
			       row->seats[1].result.score, row->title, row->name);
		else if (invited)
			ui_say(ui, "You are challenged to %s, at table %s.", row->title, row->name);
		else if (awaited && row->id != here && is_asked(row, player))
			ui_say(ui, "You are asked to %s at table %s.", row_request(row), row->name);
		else if (awaited && row->id != here)
			ui_say(ui, "Your move at table %s.", row->name);
	}
}

static void tell_messages(Db *db, const char *player, Ui *ui)
{
	Messages messages = messages_take_new(db, player);
	if (messages.count) {
		const Message *last = &messages.items[messages.count - 1];
		if (messages.count == 1)
			ui_say(ui, "%s: %s", last->sender, last->text);
		else
			ui_say(ui, "%s: %s (and %d more, in the lobby)", last->sender, last->text,
			       messages.count - 1);
		ui->bell = true;
	}
	free(messages.items);
}

void inbox_read(Inbox *inbox, Db *db, const char *player, int here, Ui *ui)
{
	Inbox now = inbox_peek(db, player);
	/* A turn's time may have run out while nobody was there. */
	if (referee_call_time(db, &now.tables)) {
		free(now.tables.items);
		now = inbox_peek(db, player);
	}
	if (!db_check(db, NULL)) {
		free(now.tables.items);
		return;
	}
	if (inbox->read)
		tell_table_news(&inbox->tables, &now.tables, player, here, ui);
	free(inbox->tables.items);
	*inbox = now;
	tell_messages(db, player, ui);
	db_check(db, NULL);
}

/* Takes the part over. */
static void add_part(char **summary, char *part)
{
	mem_replace(summary, *summary ? mem_format("%s; %s", *summary, part) : mem_string(part));
	free(part);
}

char *inbox_summary(const Inbox *inbox, const char *player)
{
	const TableRow *awaiting = NULL;
	const TableRow *asking = NULL;
	const TableRow *inviting = NULL;
	int count = 0;
	for (int i = 0; i < inbox->tables.count; i++) {
		const TableRow *row = &inbox->tables.items[i];
		if (row_invitation(row, player)) {
			inviting = row;
		} else if (is_asked(row, player)) {
			asking = row;
		} else if (row_awaits(row, player)) {
			awaiting = row;
			count++;
		}
	}
	char *summary = count > 1  ? mem_format("your move at %d tables", count)
			: awaiting ? mem_format("your move at %s", awaiting->name)
				   : NULL;
	if (asking)
		add_part(&summary,
			 mem_format("asked to %s at %s", row_request(asking), asking->name));
	if (inviting)
		add_part(&summary,
			 mem_format("a %s at %s", row_is_dare(inviting) ? "dare" : "challenge",
				    inviting->name));
	if (inbox->missed)
		add_part(&summary, mem_format("you %s", inbox->latest));
	if (inbox->missed > 1)
		mem_replace(&summary, mem_format("%s, and %d more", summary, inbox->missed - 1));
	return summary;
}
