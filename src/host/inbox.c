/* What waits for a player: their turns, challenges, messages, and results that they missed. */
#include <string.h>

#include "host/store/store.h"
#include "host/table/referee.h"
#include "host/visit.h"

static Inbox make_inbox(Db *db, const char *player, TableRows tables)
{
	NewsItems news = news_unread(db, player);
	Inbox inbox = {tables, true, .missed = news.count};
	if (news.count)
		memcpy(inbox.latest, news.items->text, sizeof inbox.latest);
	free(news.items);
	return inbox;
}

Inbox inbox_peek(Db *db, const char *player)
{
	return make_inbox(db, player, tables_under_way(db, player));
}

static const TableRow *find_row(const TableRows *rows, int id)
{
	for (int i = 0; i < rows->count; i++)
		if (rows->items[i].id == id)
			return &rows->items[i];
	return NULL;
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
		else if (awaited && row->id != here && row_asks(row, player))
			ui_say(ui, "You are asked to %s at table %s.", row_request(row), row->name);
		else if (awaited && row->id != here)
			ui_say(ui, "Your move at table %s.", row->name);
	}
}

void inbox_read(Visit *visit, int here)
{
	Db *db = &visit->db;
	Ui *ui = &visit->app->ui;
	Inbox now = make_inbox(db, visit->name, referee_list(db, visit->name));
	if (!db_check(db, NULL)) {
		free(now.tables.items);
		return;
	}
	if (visit->inbox.read)
		tell_table_news(&visit->inbox.tables, &now.tables, visit->name, here, ui);
	free(visit->inbox.tables.items);
	visit->inbox = now;

	Messages mail = messages_new(db, visit->name);
	if (mail.count) {
		const Message *last = &mail.items[mail.count - 1];
		ui_say(ui, "%s: %s", last->sender, last->text);
		if (mail.count > 1)
			mem_append(&ui->message, " (and %d more, in the lobby)", mail.count - 1);
		ui->bell = true;
		db_run(db, "UPDATE players SET read_to = ? WHERE name = ?", "is", last->id,
		       visit->name);
	}
	free(mail.items);
	db_check(db, NULL);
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
		} else if (row_asks(row, player)) {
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
		mem_append(&summary, "%sasked to %s at %s", summary ? "; " : "",
			   row_request(asking), asking->name);
	if (inviting)
		mem_append(&summary, "%sa %s at %s", summary ? "; " : "",
			   row_is_dare(inviting) ? "dare" : "challenge", inviting->name);
	if (inbox->missed)
		mem_append(&summary, "%syou %s", summary ? "; " : "", inbox->latest);
	if (inbox->missed > 1)
		mem_append(&summary, ", and %d more", inbox->missed - 1);
	return summary;
}
