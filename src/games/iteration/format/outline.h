/* A campaign's own files, as parlor-level(5) describes them: its outline, its pars and scenes. */
#ifndef ITERATION_FORMAT_OUTLINE_H
#define ITERATION_FORMAT_OUTLINE_H

#include "base/home.h"

#define OUTLINE_FILE "outline.txt"
#define OUTLINE_PARS "par.txt"
#define OUTLINE_NO_TITLE "builtin"

/* In bytes: of a file's name, the title or the author. */
enum { OUTLINE_LONGEST_NAME = 255 };

typedef enum { CHAPTER_TITLE, CHAPTER_SCENE, CHAPTER_LEVEL, CHAPTER_KINDS } ChapterKind;

/* As an outline spells them. */
extern const char *const chapter_words[CHAPTER_KINDS];

/* One line of an outline. */
typedef struct {
	ChapterKind kind;
	char *name; /* within the campaign's folder: "levels/a.txt"; NULL for the title */
	int line, column;
	int par; /* or 0 */
} Chapter;

/* As the outline gives it, without its folder; or NULL. */
const char *chapter_file(const Chapter *chapter);

/* Owns everything in it. */
typedef struct {
	char *folder, *file;
	char *title, *author; /* or NULL */
	Chapter *chapters;
	int count;
} Outline;

/* Reports each faulty line and keeps the others. Looks at no other file. Always free it. */
bool outline_read(Outline *outline, const Source *source, Diags *diags);
void outline_read_pars(Outline *outline, const Source *source, Diags *diags);
void outline_free(Outline *outline);

/* Reads an outline, and the pars beside it if there are any. */
bool outline_load(Outline *outline, const Home *home, const char *file, Diags *diags);

/* The outline that a path stands for, as a new string: itself, or a campaign folder's. Or NULL. */
char *outline_find(const char *path);

/* As a new string, the path of `name` within the folder that holds `file`. */
char *outline_beside(const char *file, const char *name);

/* The error for a folder in which outline_find found nothing. Returns false. */
bool outline_refuse_folder(const char *path, Diags *diags);

/* Any text is a valid scene, so this only asks whether the file's folder is named scenes. */
bool outline_holds_scene(const char *path);

/* The outline of the campaign that a level's file lies in, as a new string, or NULL. */
char *outline_around(const char *level);

/* A chapter's file, as a new string. NULL, with an error, if it is missing or leads outside. */
char *outline_path(const Outline *outline, const Chapter *chapter, Diags *diags);

/* A scene's lines as a new string, with no blank ones at either end. NULL if it is faulty. */
char *outline_read_scene(const Source *source, Diags *diags);

#endif
