/* The player's settings, from config.yaml. docs/configuration.md describes the file. */
#ifndef APP_OPTIONS_CONFIG_H
#define APP_OPTIONS_CONFIG_H

#include "content/embedded.h"
#include "store/yaml/problems.h"
#include "ui/ui.h"

#define CONFIG_FILE_NAME "config.yaml"

enum quality { QUALITY_HIGH, QUALITY_LOW };

struct config {
    enum theme theme;
    enum quality quality;
    bool mouse;
    int low_health;
    struct keymap keymap;
};

/* It never fails: each mistake is added to `problems`, and leaves its setting at the default. */
struct config config_read(const struct source_file *file, struct problems *problems);

/* Reads the player's own, if any. Prints its mistakes, and sums them up in `mistake`; else "". */
struct config config_load(struct error *mistake);

#endif
