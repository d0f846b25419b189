/* The things that happen in a game. Events hold no prose: the interface words them. */
#ifndef BRIDGE_EVENT_H
#define BRIDGE_EVENT_H

/* An event has a source, a target, a thing ("what"), a place and an amount; each uses some. */
enum event_kind {
    EVENT_ARRIVED,       /* source came to floor `amount` */
    EVENT_ACTED,         /* source finished an action, or a tick of its time */
    EVENT_MOVED,         /* source went `from` one cell and is now `at` another */
    EVENT_TELEPORTED,    /* the same, but not on foot */
    EVENT_OPENED,        /* source opened the door `at` */
    EVENT_DUG,           /* source broke through the rock `at` */
    EVENT_SPAWNED,       /* target appeared, made by source if by anyone */
    EVENT_WOKE,          /* source noticed target */
    EVENT_SHOT,          /* `what`, or source's missile, flew `from` one cell to `at` */
    EVENT_BURST,         /* `what` burst `at` a cell, to a radius of `amount` */
    EVENT_MISSED,        /* source attacked target, and missed */
    EVENT_HIT,           /* source hit target for `amount` */
    EVENT_CRITICAL,      /* the same, with a natural 20 or on a sleeper */
    EVENT_DAMAGED,       /* `what` of source's took `amount` from target; 0 if it is immune */
    EVENT_FELLED,        /* target has no hit points left, though a script may yet save it */
    EVENT_DIED,          /* source, with `what`, killed target; a companion is only knocked out */
    EVENT_HEALED,        /* target regained `amount` */
    EVENT_MANA,          /* target gained `amount` mana, or lost it if negative */
    EVENT_GOLD,          /* target gained `amount` gold, or lost it to source if negative */
    EVENT_FED,           /* target ate */
    EVENT_GREW,          /* target gained `amount` hit points for good */
    EVENT_STATUS_GAINED, /* target came under `what` for `amount` turns; 0 for ever */
    EVENT_STATUS_LOST,   /* target is free of `what` */
    EVENT_EXPIRED,       /* source, a status or feature, ran out */
    EVENT_PICKED_UP,     /* source took `what` */
    EVENT_DROPPED,       /* source put down `what` */
    EVENT_EQUIPPED,      /* source put on `what` */
    EVENT_UNEQUIPPED,    /* source took off `what` */
    EVENT_USED,          /* source used the item or verb `what` */
    EVENT_CAST,          /* source cast the spell `what` */
    EVENT_WOUND_UP,      /* source will cast `what` `at` a cell on its next turn */
    EVENT_IMPROVED,      /* target's item `what` was enchanted, recharged or given an affix */
    EVENT_LEARNED,       /* target gained the spell or verb `what` */
    EVENT_LEVELED,       /* source reached level `amount` */
    EVENT_REVEALED,      /* target learned something of the map through `what` */
    EVENT_NOTICED,       /* source noticed the trap `what` */
    EVENT_SPRUNG,        /* source sprang the trap `what` */
    EVENT_WORSHIPPED,    /* source took the deity `what` */
    EVENT_PRAYED,        /* source prayed to `what` */
    EVENT_FAVOR,         /* the favour of the deity `what` changed by `amount` */
    EVENT_BOUGHT,        /* source bought `what` from target for `amount` */
    EVENT_SOLD,          /* source sold `what` to target for `amount` */
    EVENT_STOLE,         /* source stole `what` from target */
    EVENT_ANGERED,       /* source, once peaceful, turned on target */
    EVENT_ORDERED,       /* source gave target the enum order `amount` */
    EVENT_SAID,          /* a script of `what` has a message */
    EVENT_CHEATED,       /* source became invulnerable */
    EVENT_OVERRUN,       /* scripts, last that of `what`, spent their budget and were stopped */
    EVENT_WON,
    EVENT_FELL,      /* target dropped into the pit `what`, pushed by source if by anyone */
    EVENT_UNBARRED,  /* source opened the gate `what`, `at` a cell */
    EVENT_CHANGED,   /* the ground `at` a cell, and perhaps around it, became `what` */
    EVENT_THREW,     /* source threw the potion `what` */
    EVENT_BECAME,    /* source took the role `what` */
    EVENT_PHASE,     /* source entered its phase number `amount`, the first being 1 */
    EVENT_WAVE,      /* the floor's time ran out, and `what` came hunting */
    EVENT_FIXED,     /* source really fixed the marker of target, which leaves `what` */
    EVENT_RESPAWNED, /* target fell, and is back at the floor's start for `amount` of score */
    EVENT_KIND_COUNT
};

#endif
