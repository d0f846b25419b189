/*
 * Turns a sample into a survey: words why its files were chosen, and picks the markers near them.
 */
#ifndef REPO_SURVEY_REPORT_H
#define REPO_SURVEY_REPORT_H

#include "repo/files/sample.h"

void report_sample(struct survey *survey, const struct sample *sample,
                   const struct listing *listing);

#endif
