/* The commit that a day's dungeon is made from. */
#ifndef REPO_SURVEY_DAILY_H
#define REPO_SURVEY_DAILY_H

#include "repo/git/locate.h"

/*
 * Makes the survey's head the default branch's last commit before `day` began. Where this clone may
 * not agree with its teammates on that, it leaves a notice.
 */
void daily_choose_commit(struct repo *repo, const struct location *location, int64_t day);

#endif
