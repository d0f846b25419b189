/* The systems that rulesets are made of. rulebook.c says what each does, and when it runs. */
#ifndef RULES_SYSTEMS_SYSTEMS_H
#define RULES_SYSTEMS_SYSTEMS_H

#include "engine/rulebook.h"

/* cast.c */
system_fn system_cast;

/* cheats.c */
system_fn system_cheats;

/* combat.c */
system_fn system_bump, system_collide, system_flat_combat, system_d20_combat, system_thrust;
trigger_fn trigger_sweep, trigger_pounce;

/* companion.c */
system_fn system_companion, system_order, system_obey, system_dodge, system_fetch;

/* death.c */
trigger_fn trigger_death, trigger_spoils, trigger_last_alive, trigger_respawn;

/* deity.c */
system_fn system_worship, system_pray;

/* fix.c */
system_fn system_fix;

/* ground.c */
system_fn system_unbar, system_enter, system_trace, system_dive;
trigger_fn trigger_fall, trigger_elements;

/* hunt.c */
system_fn system_helpless, system_sleep, system_watch, system_rally, system_cower, system_notice,
    system_listen, system_forget, system_erratic, system_flee, system_engage, system_detour,
    system_pursue, system_wander;
trigger_fn trigger_provoke;

/* items.c */
system_fn system_pick_up, system_drop, system_equip;
trigger_fn trigger_gather, trigger_consume;

/* move.c */
system_fn system_wait, system_dig, system_walk;

/* scripts.c */
trigger_fn trigger_creature_scripts, trigger_thing_scripts;

/* shop.c */
system_fn system_shop;

/* stairs.c */
system_fn system_stairways, system_stairs;
trigger_fn trigger_chute;

/* status.c */
system_fn system_expire;
trigger_fn trigger_fade, trigger_abilities;

/* timer.c */
system_fn system_timer;
trigger_fn trigger_set_timer;

/* upkeep.c */
system_fn system_regenerate, system_hunger, system_level_up, system_search, system_trail;

/* use.c */
system_fn system_use, system_throw;

#endif
