/*
 * dungeon check: finds the mistakes in the built-in content, in mods on top of it, or in a config.
 */
#include <stdio.h>
#include <string.h>

#include "app/commands/subcommands.h"
#include "app/options/config.h"
#include "base/text.h"
#include "rules/rulebook.h"
#include "store/content/content_file.h"
#include "store/content/mods.h"
#include "store/content/pet_content_file.h"
#include "sys/paths.h"

static bool gather(const struct options *options, struct mods *mods, struct error *error)
{
    for (int i = 0; i < options->mod_count; i++)
        if (!mods_add(mods, MOD_NAMED, options->mods[i], error))
            return false;
    return !options->operand || mods_add(mods, MOD_NAMED, options->operand, error);
}

/* Checks each config.yaml as what it is, and takes it out of the mods. */
static void check_configs(struct mods *mods, struct problems *problems)
{
    int kept = 0;

    for (int i = 0; i < mods->count; i++) {
        if (strcmp(path_name(mods->files[i].path), CONFIG_FILE_NAME) == 0)
            config_read(&mods->files[i], problems);
        else
            mods->files[kept++] = mods->files[i];
    }
    mods->count = kept;
}

static json_t *problem_json(const struct problem *problem)
{
    char path[1024];

    text_clean_into(path, sizeof path, problem->place.path);
    return json_pack("{ss si si ss}", "path", path, "line", problem->place.line, "column",
                     problem->place.column, "message", problem->message);
}

static void print_problems(const struct problems *problems, bool as_json)
{
    json_t *list = json_array();

    for (int i = 0; i < problems->count; i++) {
        fprintf(stderr, "%s\n", problems->items[i].text);
        json_array_append_new(list, problem_json(&problems->items[i]));
    }
    if (problems->overflowed)
        output_notice("there are more mistakes; mend these %d and check again", problems->count);
    if (as_json)
        output_json(json_pack("{sO}", "problems", list));
    json_decref(list);
}

static int count_of(const struct content *content, enum def_kind kind)
{
    int count = 0;

    EACH_DEF (def, content, kind)
        count++;
    return count;
}

static void print_counts(const struct content *content)
{
    puts("No mistakes.");
    for (int kind = 0; kind < DEF_KIND_COUNT; kind++)
        printf("%5d %s\n", count_of(content, kind), DEF_SECTIONS[kind]);
}

static json_t *counts_json(const struct content *content)
{
    json_t *counts = json_object();

    for (int kind = 0; kind < DEF_KIND_COUNT; kind++)
        json_object_set_new(counts, DEF_SECTIONS[kind], json_integer(count_of(content, kind)));
    return counts;
}

static enum status check_mods(struct mods *mods, bool as_json)
{
    struct problems problems = {0};
    struct content content;

    check_configs(mods, &problems);

    bool is_loaded =
        content_load(&content, &RULEBOOK.vocabulary, mods->files, mods->count, &problems);
    pet_content_find_mistakes(is_loaded ? &content : NULL, mods->files, mods->count, &problems);

    enum status status = problems.count > 0 ? STATUS_FAILED : STATUS_OK;
    if (status != STATUS_OK)
        print_problems(&problems, as_json);
    else if (as_json)
        output_json(counts_json(&content));
    else
        print_counts(&content);
    content_free(&content);
    problems_free(&problems);
    return status;
}

enum status check_main(const struct options *options)
{
    struct mods mods = {0};
    struct error error;
    enum status status = gather(options, &mods, &error)
                             ? check_mods(&mods, options->given[OPTION_JSON])
                             : output_failure(&error);

    mods_free(&mods);
    return status;
}
