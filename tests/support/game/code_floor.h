/* What every floor of code must be, and the repos that make it hard. Any failure fails the test. */
#ifndef SUPPORT_GAME_CODE_FLOOR_H
#define SUPPORT_GAME_CODE_FLOOR_H

#include "support/game/scenario.h"

enum { AWKWARD_REPO_COUNT = 7 };

/* A new repo: one short file, all comments, no comments, long lines, CJK, prose or a table. */
const char *awkward_repo(int number);

/* The player can walk unharmed to every safe cell, and to a gate's key before the gate. */
void code_floor_check_ways(struct scenario *s);

/* Checks all the floors of quest in `folder`, or in no repo if it is NULL, for seeds from 1. */
void code_floor_check_runs(const char *folder, int seeds);

#endif
