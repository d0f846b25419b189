/* Many games by the bot, played side by side, and what came of them. */
#ifndef APP_RUN_BATCH_H
#define APP_RUN_BATCH_H

#include "app/run/profile.h"
#include "bot/bot.h"
#include "content/survey.h"

/* Games of the seeds `setup.seed`, the next one, and so on. All is borrowed. */
struct batch {
    const struct content *content;
    const struct atlas *atlas;
    const struct survey *survey; /* from which each seed draws its own floors; may be NULL */
    struct setup setup;
    enum bot_style style;
    int games;
    int threads;             /* 0 for one to a core */
    struct profile *profile; /* is added to, or NULL */

    /* If set, it is called after each game, by one thread at a time. */
    void (*progress)(void *context, int games_done);
    void *context;
};

struct death_count {
    const char *cause; /* borrowed from the content */
    int count;
};

struct role_count {
    const char *role; /* borrowed from the content */
    int games, wins;
};

/* It does not depend on the number of threads. */
struct verdict {
    struct arena arena;
    int games, wins, deaths, stuck;
    uint64_t first_stuck_seed;
    int turns_median;
    int won_turns_median, won_turns_low, won_turns_high; /* the 50th, 5th and 95th percentiles */
    int won_kills_median;
    int first_floor_turns_median; /* of the games that got past it; 0 if none did */
    int64_t kills, terrain_kills;
    LIST_OF(struct role_count) wins_by_role; /* those that were played, in the content's order */
    LIST_OF(int) deaths_by_floor;            /* from the first floor to the last */
    LIST_OF(struct death_count) deaths_by_cause; /* the commonest first */
};

/* That of the game with this number. With no role set, the seeds take the roles in turn. */
struct setup batch_setup(const struct batch *batch, int number);

/* Fails if a game cannot start. Free the verdict either way. */
bool batch_run(const struct batch *batch, struct verdict *verdict, struct error *error);
void verdict_free(struct verdict *verdict);

#endif
