/* Where powers and missiles go. Aiming, the blow itself and the warning of it all use this. */
#ifndef WORLD_AIM_H
#define WORLD_AIM_H

#include "world/stage.h"

/* Whether someone on `from` may aim `power` at a cell: it is in range and in sight. */
bool aim_allows(const struct stage *stage, const struct power *power, struct point from,
                struct point at);

/* What a potion does when it is thrown: the same, to whoever it hits. */
struct power aim_thrown(const struct power *power);

/* The cells that `power` touches when it is loosed from `from` toward `at`. */
void aim_area(const struct stage *stage, const struct power *power, struct point from,
              struct point at, struct area *area);

/* The same for its first effect, which may be done around the user wherever it is aimed. */
void aim_threat(const struct stage *stage, const struct power *power, struct point from,
                struct point at, struct area *area);

/* What the player would expect of aim_area, knowing no unseen creature and no unexplored cell. */
void aim_preview(const struct stage *stage, const struct power *power, struct point at,
                 struct area *area);

/* The cells that an effect on a group reaches, from its self's cell. */
void aim_reach(const struct stage *stage, const struct effect *effect, struct point from,
               struct area *area);

/* Whether a missile from `from` would reach `to`: in sight, with no creature between. */
bool aim_is_clear(const struct stage *stage, struct point from, struct point to);

bool area_contains(const struct area *area, struct point at);

#endif
