/* How hard a generated level or puzzle is, and the words of --difficulty in the same order. */
#ifndef ENGINE_DIFFICULTY_H
#define ENGINE_DIFFICULTY_H

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD } Difficulty;

#define DIFFICULTIES "easy normal hard"

#endif
