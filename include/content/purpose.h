/*
 * What a power is for, judged from its effects, so that monsters and bots can use any that a mod
 * adds.
 */
#ifndef CONTENT_PURPOSE_H
#define CONTENT_PURPOSE_H

#include "content/content.h"

/* The purpose of its first effect; PURPOSE_NONE if it has none. */
enum purpose power_purpose(const struct content *content, const struct power *power);

#endif
