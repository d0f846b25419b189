#include "app/commands/boards.h"

#include <inttypes.h>
#include <stdio.h>

#include "app/run/standings.h"
#include "base/text.h"

enum { PLAYER_WIDTH = 20 };

/* A name is cut to its column, so that it cannot pass for the figures beside it. */
static void add_player(struct buffer *out, const char *name)
{
    size_t start = out->size;

    buffer_add(out, name, text_fit(name, PLAYER_WIDTH));
    buffer_printf(out, "%*s", PLAYER_WIDTH - text_width(buffer_text(out) + start), "");
}

static void add_count(struct buffer *out, int width, int count)
{
    if (count > 0)
        buffer_printf(out, "%*d  ", width, count);
    else
        buffer_printf(out, "%*s  ", width, "-");
}

static void add_heading(struct buffer *out, const struct entrant *best)
{
    const struct run_summary *run = &best->run;

    if (*run->daily)
        buffer_printf(out, "Daily of %s", run->daily);
    else
        buffer_printf(out, "Seed %" PRIu64, run->seed);
    buffer_printf(out, " (%s)", run->rules);
    if (*run->commit)
        buffer_printf(out, " at commit %.*s", SHORT_COMMIT_DIGITS, run->commit);
    buffer_printf(out, ", board %08" PRIx64 "\n", best->board >> 32);
    if (*best->command)
        buffer_printf(out, "%s\n", best->command);
    if (!best->has_our_content)
        buffer_printf(out, "Not this build's content: its replays bring their own, as \"%s\".\n",
                      run->version);
    if (best->had_help)
        buffer_add_text(out, "Played with help: a pet's talent, a grave or a fix's reward.\n");
    buffer_printf(out, "  #   Score  %-*s  Try  Turns  Result\n", PLAYER_WIDTH, "Player");
}

static void add_row(struct buffer *out, const struct entrant *entrant)
{
    const struct run_summary *run = &entrant->run;

    add_count(out, 3, entrant->place);
    buffer_printf(out, "%6d  ", run->score);
    add_player(out, *run->player ? run->player : "-");
    add_count(out, 5, run->attempt);
    buffer_printf(out, "%5d  ", run->turn);
    summary_add_result(out, run);
    if (*run->role)
        buffer_printf(out, ", as %s", run->role);
    if (!run->ranked)
        buffer_add_text(out, run->modded ? " (modded)" : " (unranked)");
    else if (run->outcome == OUTCOME_PLAYING)
        buffer_add_text(out, " (unfinished)");
    buffer_add_text(out, "\n");
}

static void print_text(const struct standings *standings)
{
    const struct entrant *items = standings->items;
    struct buffer text = {0};

    for (int i = 0; i < standings->count && items[i].kind == ENTRANT_VERIFIED; i++) {
        if (i == 0 || items[i].board != items[i - 1].board) {
            buffer_add_text(&text, i > 0 ? "\n" : "");
            add_heading(&text, &items[i]);
        }
        add_row(&text, &items[i]);
    }
    fputs(text.size ? buffer_text(&text) : "No replays there. Play with --record to add one.\n",
          stdout);
    buffer_free(&text);
}

static json_t *text_json(struct arena *arena, const char *text, bool is_private)
{
    return is_private ? json_null() : json_string(text_clean_copy(arena, text));
}

static json_t *run_json(struct arena *arena, const struct entrant *entrant, bool is_private)
{
    json_t *json = summary_to_json(&entrant->run);
    bool is_verified = entrant->kind == ENTRANT_VERIFIED;

    json_object_set_new(json, "replay", text_json(arena, entrant->path, is_private));
    json_object_set_new(json, "verified", json_boolean(is_verified));
    json_object_set_new(json, "board",
                        is_verified ? output_json_hash(entrant->board) : json_null());
    json_object_set_new(json, "place",
                        entrant->place > 0 ? json_integer(entrant->place) : json_null());
    json_object_set_new(json, "same_content",
                        is_verified ? json_boolean(entrant->has_our_content) : json_null());
    return json;
}

static void print_json(struct standings *standings, bool is_private)
{
    struct arena *arena = &standings->arena;
    json_t *runs = json_array(), *skipped = json_array();

    for (int i = 0; i < standings->count; i++) {
        const struct entrant *entrant = &standings->items[i];

        if (entrant->kind != ENTRANT_SKIPPED)
            json_array_append_new(runs, run_json(arena, entrant, is_private));
        if (entrant->problem)
            json_array_append_new(
                skipped, json_pack("{so so}", "path", text_json(arena, entrant->path, is_private),
                                   "why", text_json(arena, entrant->problem, is_private)));
    }
    output_json(json_pack("{so s[] so}", "scores", runs, "trophies", "skipped", skipped));
}

enum status boards_show(const struct options *options)
{
    bool is_private = options->given[OPTION_PRIVATE];
    struct standings standings;
    struct error error;

    if (!standings_gather(&standings, options->value[OPTION_FROM], is_private, &error)) {
        standings_free(&standings);
        return output_failure(&error);
    }
    for (int i = 0; i < standings.count; i++) {
        struct entrant *entrant = &standings.items[i];

        if (entrant->problem) /* a file is often named after its player */
            output_notice("skipped: %s",
                          is_private ? "a file that does not verify" : entrant->problem);
        if (is_private)
            entrant->run = summary_concealed(entrant->run);
    }
    if (options->given[OPTION_JSON])
        print_json(&standings, is_private);
    else
        print_text(&standings);
    standings_free(&standings);
    return STATUS_OK;
}
