/* `dungeon pet`: checks in, and hands the result to whichever output was asked for. */
#include <stdio.h>
#include <string.h>

#include "app/commands/subcommands.h"
#include "app/pet/card.h"
#include "app/pet/screen.h"
#include "pet/advice.h"
#include "store/state/pet_file.h"
#include "sys/clock.h"
#include "sys/paths.h"
#include "term/term.h"

#define STANDARD_OUTPUT "-"

static enum status check_usage(const struct options *options)
{
    const bool *given = options->given;
    struct pet pet = {0};

    if (given[OPTION_PROMPT] && (given[OPTION_WATCH] || given[OPTION_CARD] || given[OPTION_NAME] ||
                                 given[OPTION_BASELINE])) {
        output_notice("--prompt only reads the stored pet; leave out --watch, --card, --name and "
                      "--baseline");
        return STATUS_BAD_USAGE;
    }
    if (options_chose(options, OPTION_CARD, STANDARD_OUTPUT) &&
        (given[OPTION_JSON] || given[OPTION_TEXT] || given[OPTION_WATCH])) {
        output_notice("--card - takes all of the output; name a file, or leave out --json, --text "
                      "and --watch");
        return STATUS_BAD_USAGE;
    }
    if (given[OPTION_EDIT] &&
        (given[OPTION_PROMPT] || given[OPTION_WATCH] || given[OPTION_JSON] || given[OPTION_CARD])) {
        output_notice(
            "--edit hands over to the editor; leave out --prompt, --watch, --json and --card");
        return STATUS_BAD_USAGE;
    }
    if (given[OPTION_NAME] && !pet_rename(&pet, options->value[OPTION_NAME])) {
        output_notice("--name is blank; give a name of up to %d characters", PET_NAME_WIDTH);
        return STATUS_BAD_USAGE;
    }
    return STATUS_OK;
}

static json_t *advice_json(const struct pet *pet, int64_t now, bool is_private)
{
    const struct chosen_marker *marker = &pet->signals.markers.worst;
    enum advice advice = advice_choose(pet, now);
    bool has_place = advice == ADVICE_CLEAR_MARKER && !is_private;
    struct buffer text = {0};

    if (advice == ADVICE_NONE)
        return json_null();
    advice_action(&text, pet, advice, is_private);

    json_t *json = json_pack("{s:s, s:s?, s:o?}", "text", buffer_text(&text), "path",
                             has_place ? marker->path : NULL, "line",
                             has_place ? json_integer(marker->line) : NULL);
    buffer_free(&text);
    return json;
}

static void print_json(const struct pet_visit *visit)
{
    const struct pet *pet = &visit->pet;
    const char *report = pet->signals.coverage.report;
    bool is_private = visit->context.options->given[OPTION_PRIVATE];
    int64_t now = clock_wall_seconds();
    struct vitals vitals = pet_vitals_at(pet, now);

    output_json(json_pack("{s:s, s:s, s:s, s:s, s:o, s:o, s:i, s:o, s:s?}", "name", pet->name,
                          "species", pet->species, "stage", GROWTH_WORDS[pet->stage], "mood",
                          MOOD_WORDS[vitals_mood(vitals)], "vitals", pet_vitals_json(vitals),
                          "signals", pet_signals_json(&pet->signals), "trophies", pet->trophies,
                          "advice", advice_json(pet, now, is_private), "coverage_report",
                          *report && !is_private ? report : NULL));
}

static void print_as(const struct pet_visit *visit,
                     void (*add)(struct buffer *out, const struct portrait *portrait))
{
    struct portrait portrait = pet_visit_portrait(visit);
    struct buffer text = {0};

    add(&text, &portrait);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
}

/* A prompt runs in every folder, so where there is no pet it has nothing to say. */
static enum status print_prompt(struct pet_visit *visit)
{
    const struct options *options = visit->context.options;
    const char *named = options->value[OPTION_DIRECTORY];
    const char *folder = path_resolve(&visit->context.arena, named ? named : ".");

    if (!folder && named) {
        output_notice("there is no directory %s; check -C", named);
        return STATUS_FAILED;
    }
    if (!folder || !pet_visit_find_stored(visit, folder)) {
        if (options->given[OPTION_JSON])
            puts("null");
        return STATUS_OK;
    }
    if (options->given[OPTION_JSON]) {
        print_json(visit);
        return STATUS_OK;
    }

    enum status status = pet_visit_load_content(visit);
    if (status == STATUS_OK)
        print_as(visit, portrait_add_prompt);
    return status;
}

static enum status write_card(const struct pet_visit *visit, const char *path)
{
    struct portrait portrait = pet_visit_portrait(visit);
    struct error error;

    if (strcmp(path, STANDARD_OUTPUT) == 0) {
        print_as(visit, portrait_add_card);
        return STATUS_OK;
    }
    if (!card_write(path, &portrait, &error))
        return output_failure(&error);
    output_notice("the card is in %s", path);
    return STATUS_OK;
}

static enum status show(struct pet_visit *visit)
{
    const struct options *options = visit->context.options;
    bool is_for_eyes =
        !options->given[OPTION_JSON] && !options->given[OPTION_TEXT] && term_is_present();
    struct error error;

    if (options->given[OPTION_EDIT])
        return pet_edit_marker(&visit->context, &visit->pet, &error) ? STATUS_OK
                                                                     : output_failure(&error);
    if (options->given[OPTION_WATCH] && is_for_eyes)
        return pet_screen_watch(visit);
    if (options->given[OPTION_WATCH])
        output_notice("--watch needs a terminal and no --json or --text, so this is one check-in");
    if (options->given[OPTION_JSON])
        print_json(visit);
    else if (options->given[OPTION_TEXT])
        print_as(visit, portrait_add_speech);
    else if (!options->given[OPTION_CARD] && !(is_for_eyes && pet_screen_greet(visit)))
        print_as(visit, portrait_add_text);
    return STATUS_OK;
}

static enum status pay_visit(struct pet_visit *visit)
{
    const char *card = visit->context.options->value[OPTION_CARD];
    enum status status = pet_visit_load_content(visit);

    if (status == STATUS_OK)
        status = context_locate_repo(&visit->context);
    if (status == STATUS_OK)
        status = pet_visit_check_in(visit);
    if (status == STATUS_OK && card)
        status = write_card(visit, card);
    return status == STATUS_OK ? show(visit) : status;
}

enum status pet_main(const struct options *options)
{
    struct pet_visit visit = {.context = {.options = options}};
    enum status status = check_usage(options);

    if (status == STATUS_OK)
        status = options->given[OPTION_PROMPT] ? print_prompt(&visit) : pay_visit(&visit);
    pet_visit_close(&visit);
    return status;
}
