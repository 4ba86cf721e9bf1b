/* The run: one life, one descent, through all the games. See parlor-run(6). */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "engine/command.h"
#include "engine/game.h"
#include "engine/play/plain_command.h"
#include "engine/play/play.h"
#include "run/rules/pack.h"

extern const Game run_game;

/* Finds the run to play: the one in progress, or a new one. It reads --seed, --tier and --pack. */
bool run_begin(const App *app, const Game *game, const Params *options, Entry *entry, Diags *diags);

/* As a new string, the key of that pack's run without a seed. NULL is the usual pack. */
char *run_key_of(const char *pack);

/* As a new string, the pack that a folder is, or that an INI file or a room is in; or NULL. */
char *run_pack_of(const char *path);

/* Makes a run as descent_make does, but first refuses another pack if any file of it is faulty. */
bool run_make(const char *pack, uint64_t seed, int tier, Source *source, Diags *diags);

/* The run's `check`: every fault of the pack in that folder, and of the content beside it. */
void run_check_pack(const char *folder, const Params *params, Diags *diags);

/* Whether the call has one of the options that run_replay_command answers. */
bool run_needs_no_terminal(const Call *call);
/* parlor run, with --moves or --bot; parlor scores; and parlor codex. */
CommandFn run_replay_command, run_scores_command, run_codex_command;

/* What --plain has besides the run's narration, as the Game table takes it. */
extern const PlainCommand run_plain_commands[];
void run_plain_notes(const App *app, const Match *match, FILE *out);
char *run_plain_refusal(const App *app, const Match *match, const char *moves);

/* Opens a new run of the usual pack. The entry has a seed and a tier, but no content yet. */
OpenFn run_open_new;

extern const EditorKind room_editor;
OpenFn room_editor_open;

/* What keys and clicks do in the run. */
extern const View run_view;

#endif
