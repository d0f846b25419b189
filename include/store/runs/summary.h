/* A run in a few figures, for menus and score tables. It holds nothing from the repo's code. */
#ifndef STORE_RUNS_SUMMARY_H
#define STORE_RUNS_SUMMARY_H

#include <jansson.h>

#include "base/commit.h"
#include "content/edition.h"
#include "world/stage.h"

enum { SUMMARY_NAME_SIZE = 128, SUMMARY_DATE_SIZE = sizeof "2031-04-09" };

struct run_summary {
    uint64_t id; /* the same across saves and resumes */
    char rules[SUMMARY_NAME_SIZE];
    uint64_t seed;
    char commit[COMMIT_SIZE]; /* in hex, or "" */
    enum outcome outcome;
    char killer[SUMMARY_NAME_SIZE]; /* its definition's name, or "" */
    int floor, turn;
    int hp, max_hp;
    int kills, score;
    bool ranked, modded;
    uint64_t hash;
    int64_t time;                 /* when it was saved or ended, in seconds since 1970 */
    char version[VERSION_SIZE];   /* the release whose rules it is played under */
    char role[SUMMARY_NAME_SIZE]; /* or "" */
    int difficulty;
    char player[SUMMARY_NAME_SIZE]; /* or "" */
    char daily[SUMMARY_DATE_SIZE];  /* the date whose daily it is, or "" */
    int attempt;                    /* the player's first at this dungeon is 1; 0 if unknown */
};

/* Fills in what a stage can tell: not who played it or when, nor `id`, `version` or `modded`. */
void summary_take(struct run_summary *summary, const struct stage *stage);

/* For --private: a copy without the commit and the player. */
struct run_summary summary_concealed(struct run_summary summary);

/* Ranked runs first, then by falling score; of equal scores the earlier stays ahead. */
int summary_compare(const struct run_summary *a, const struct run_summary *b);

/* Appends how the run stands: "killed by Bug on floor 3", "won", "on floor 2". */
void summary_add_result(struct buffer *out, const struct run_summary *summary);

/* Appends two lines: the result, then the score and the commit. */
void summary_add_report(struct buffer *out, const struct run_summary *summary, bool is_private);

/* The form that saves, scores.json and --json share. The caller owns the result. */
json_t *summary_to_json(const struct run_summary *summary);

/* False if a member is missing or impossible. */
bool summary_from_json(json_t *json, struct run_summary *summary);

#endif
