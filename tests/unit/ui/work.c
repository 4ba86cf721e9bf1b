#include <poll.h>

#include "support/driver.h"
#include "support/test.h"

static void work_until_stopped(void *data, Work *work)
{
	(void)data;
	while (!work_should_stop(work))
		poll(NULL, 0, 1);
}

static void note_end(Screen *screen, void *again, bool cancelled)
{
	assert_true(cancelled);
	screen->wake_at = again ? screen->ui->now : 0;
}

TEST(work_takes_an_escape_only_if_that_stops_it)
{
	Driver *driver = driver_start("");
	driver_keys(driver, "s");
	Screen *settings = driver_top(driver);
	ui_work(settings, "Working", work_until_stopped, note_end, NULL);
	driver_press(driver, (Key){.code = K_ESCAPE});
	assert_contains(driver_text(driver), "Settings");
	ui_work(settings, "Working", work_until_stopped, note_end, driver);
	driver_press(driver, (Key){.code = K_ESCAPE});
	assert_lacks(driver_text(driver), "Settings");
	driver_stop(driver);
}
