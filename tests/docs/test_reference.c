/*
 * The references in the manual are made from the tables that the game runs on. This fails if they
 * differ; with --rewrite (`make docs`), it brings the manual up to date instead.
 */
#include <stdio.h>
#include <string.h>

#include "rules/rulebook.h"
#include "store/content/pet_content_file.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/files.h"
#include "ui/keys/actions.h"
#include "ui/keys/input.h"

#define MARK "<!-- The rest of this page is written by `make docs`. -->\n"

enum { MAX_SHAPES = 64 };

/* The shapes to describe. Describing one adds those that it mentions. */
struct shapes {
    int count;
    const struct shape *items[MAX_SHAPES];
};

static void mention(struct shapes *shapes, const struct shape *shape)
{
    for (int i = 0; i < shapes->count; i++)
        if (shapes->items[i] == shape)
            return;
    assert_true(shapes->count < MAX_SHAPES);
    shapes->items[shapes->count++] = shape;
}

static void write_words(struct buffer *out, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        buffer_printf(out, "%s`%s`", i ? ", " : "", words[i]);
}

static void write_kinds(struct buffer *out, uint32_t kinds)
{
    const char *separator = "";

    for (int kind = 0; kind < DEF_KIND_COUNT; kind++) {
        if (kinds & BIT(kind)) {
            buffer_printf(out, "%s%s", separator, DEF_SHAPES[kind]->name);
            separator = kinds >> (kind + 1) & ((kinds >> (kind + 1)) - 1) ? ", " : " or ";
        }
    }
}

static void write_choice(struct buffer *out, const struct field *field)
{
    if (field->type == FIELD_FLAGS)
        buffer_add_text(out, "any of: ");
    if (field->words == COLOR_WORDS)
        buffer_add_text(out, "[colour](#colours)");
    else if (field->words == TRAIT_WORDS)
        buffer_add_text(out, "[traits](#traits)");
    else if (field->words == NATURE_WORDS)
        buffer_add_text(out, "[natures](#natures)");
    else if (field->words == HOOK_WORDS)
        buffer_add_text(out, "[event](#events)");
    else
        write_words(out, field->words);
}

static void write_link(struct buffer *out, const char *heading)
{
    buffer_printf(out, "[%s](#", heading);
    for (const char *c = heading; *c; c++)
        buffer_add(out, *c == ' ' ? "-" : c, 1);
    buffer_add_text(out, ")");
}

static void write_type(struct buffer *out, const struct field *field)
{
    switch (field->type) {
    case FIELD_BOOL:
        buffer_add_text(out, "true or false");
        break;
    case FIELD_ENUM:
    case FIELD_FLAGS:
        write_choice(out, field);
        break;
    case FIELD_REF:
        write_kinds(out, field->kinds);
        break;
    case FIELD_TEXT:
        buffer_printf(out, "text, up to %d cells", field->max);
        break;
    case FIELD_GLYPH:
        buffer_add_text(out, "character, one cell wide");
        break;
    case FIELD_SPEED:
        buffer_printf(out, "%.1f to %.1f", field->min / 100.0, field->max / 100.0);
        break;
    case FIELD_WORD:
        write_link(out, field->kinds == LEXICON_PRIMITIVES   ? "primitives"
                        : field->kinds == LEXICON_CONDITIONS ? "conditions"
                        : field->kinds == LEXICON_PASSES     ? "passes"
                                                             : "systems");
        break;
    case FIELD_RECORD:
        write_link(out, field->shape->name);
        break;
    default:
        buffer_printf(out, "%s%d to %d", field->type == FIELD_DICE ? "dice, " : "", field->min,
                      field->max);
    }
}

static void write_default(struct buffer *out, const struct field *field)
{
    if (field->required)
        buffer_add_text(out, "required");
    else if (field->most > 0)
        return;
    else if (field->type == FIELD_INT || field->type == FIELD_DICE)
        buffer_printf(out, "%d", field->initial);
    else if (field->type == FIELD_SPEED)
        buffer_printf(out, "%.1f", field->initial / 100.0);
    else if (field->type == FIELD_BOOL)
        buffer_add_text(out, field->initial ? "true" : "false");
    else if (field->type == FIELD_ENUM)
        buffer_printf(out, "`%s`", field->words[field->initial]);
    else if (field->type == FIELD_GLYPH && field->initial)
        buffer_printf(out, "`%c`", field->initial);
}

static void write_shape(struct buffer *out, struct shapes *shapes, const struct shape *shape)
{
    buffer_printf(out, "\n### %c%s\n\n", shape->name[0] & ~0x20, shape->name + 1);
    if (shape->base) {
        mention(shapes, shape->base);
        buffer_add_text(out, "The fields of a ");
        write_link(out, shape->base->name);
        buffer_add_text(out, ", and:\n\n");
    }
    buffer_add_text(out, "| Field | Value | Default | Meaning |\n|---|---|---|---|\n");
    for (const struct field *field = shape->fields; field < shape->fields + shape->field_count;
         field++) {
        buffer_printf(out, "| `%s` | ", field->name);
        if (field->most > 0)
            buffer_printf(out, "list of up to %d: ", field->most);
        write_type(out, field);
        buffer_add_text(out, " | ");
        write_default(out, field);
        assert_non_null(field->help);
        buffer_printf(out, " | %s |\n", field->help);
        if (field->type == FIELD_RECORD)
            mention(shapes, field->shape);
    }
}

static void write_sections(struct buffer *out)
{
    struct shapes shapes = {0};

    buffer_add_text(out, "\n### Sections\n\n| Key | Lists |\n|---|---|\n");
    for (int i = 0; i < DEF_KIND_COUNT + PET_SECTION_COUNT; i++) {
        struct section section = i < DEF_KIND_COUNT
                                     ? (struct section){DEF_SECTIONS[i], DEF_SHAPES[i], NULL, NULL}
                                     : PET_SECTIONS[i - DEF_KIND_COUNT];

        buffer_printf(out, "| `%s` | ", section.key);
        write_link(out, section.shape->name);
        buffer_add_text(out, " |\n");
        mention(&shapes, section.shape);
    }
    for (int i = 0; i < shapes.count; i++)
        write_shape(out, &shapes, shapes.items[i]);
}

static void write_glossary(struct buffer *out, const char *heading, const char *const *words,
                           const char *const *help)
{
    buffer_printf(out, "\n### %s\n\n| Name | Meaning |\n|---|---|\n", heading);
    for (int i = 0; words[i]; i++)
        buffer_printf(out, "| `%s` | %s |\n", words[i], help[i]);
}

static void write_parameters(struct buffer *out, uint32_t parameters)
{
    const char *separator = "";

    for (int i = 0; PARAMETER_WORDS[i]; i++) {
        if (parameters & BIT(i)) {
            buffer_printf(out, "%s`%s`", separator, PARAMETER_WORDS[i]);
            separator = ", ";
        }
    }
    buffer_add_text(out, " | ");
}

static void write_primitives(struct buffer *out, const struct lexicon *lexicon)
{
    buffer_add_text(out,
                    "\n### Primitives\n\n| `do` | Needs | May take | `what` names | Meaning |\n"
                    "|---|---|---|---|---|\n");
    for (int i = 0; i < lexicon->count; i++) {
        const struct word *word = lexicon_word(lexicon, i);

        buffer_printf(out, "| `%s` | ", word->name);
        write_parameters(out, word->needs);
        write_parameters(out, word->takes);
        write_kinds(out, word->what_kinds);
        buffer_printf(out, " | %s |\n", word->phrase);
    }
}

static void write_lexicon(struct buffer *out, const char *row_start, const struct lexicon *lexicon)
{
    for (int i = 0; i < lexicon->count; i++)
        buffer_printf(out, "%s| `%s` | %s |\n", row_start, lexicon_word(lexicon, i)->name,
                      lexicon_word(lexicon, i)->phrase);
}

static void write_modding(struct buffer *out)
{
    const struct lexicon *lexicons = RULEBOOK.vocabulary.lexicons;
    const struct shape *ruleset = DEF_SHAPES[DEF_RULESET];

    write_sections(out);
    buffer_add_text(out, "\n### Colours\n\n");
    write_words(out, COLOR_WORDS);
    buffer_add_text(out, "\n");
    write_glossary(out, "Traits", TRAIT_WORDS, TRAIT_HELP);
    write_glossary(out, "Natures", NATURE_WORDS, NATURE_HELP);
    write_glossary(out, "Events", HOOK_WORDS, HOOK_HELP);
    buffer_add_text(out, "\n### Conditions\n\n| Name | Meaning |\n|---|---|\n");
    write_lexicon(out, "", &lexicons[LEXICON_CONDITIONS]);
    buffer_add_text(out, "\n### Passes\n\n| Name | Does |\n|---|---|\n");
    write_lexicon(out, "", &lexicons[LEXICON_PASSES]);
    write_primitives(out, &lexicons[LEXICON_PRIMITIVES]);
    buffer_add_text(out, "\n### Systems\n\n| Listed under | Name | Meaning |\n|---|---|---|\n");
    for (int i = 0; i < ruleset->field_count; i++)
        if (ruleset->fields[i].type == FIELD_WORD)
            write_lexicon(out, sandbox_text("| `%s` ", ruleset->fields[i].name),
                          &lexicons[ruleset->fields[i].kinds]);
}

static void write_actions(struct buffer *out)
{
    struct keymap keymap;

    keymap_reset(&keymap);
    buffer_add_text(out, "\n| Action | Default keys | Does |\n|---|---|---|\n");
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        buffer_printf(out, "| `%s` |", action_info(action)->name);
        for (int i = 0; i < ACTION_MAX_KEYS && keymap.keys[action][i]; i++) {
            struct key_label name = key_label(keymap.keys[action][i]);

            buffer_printf(out, " `%s`", name.text);
        }
        buffer_printf(out, " | %s |\n", action_info(action)->help);
    }
}

static bool rewrites;

static void check_page(const char *path, void (*write_reference)(struct buffer *))
{
    const char *page = sandbox_read(path);
    struct buffer made = {0};
    struct error error;

    assert_contains(page, MARK);
    buffer_add(&made, page, (size_t)(strstr(page, MARK) - page) + strlen(MARK));
    write_reference(&made);
    if (rewrites)
        assert_true(file_write(path, made.bytes, made.size, 0, &error));
    else if (strcmp(page, made.bytes) != 0)
        fail_msg("%s no longer matches the code; run `make docs`", path);
    buffer_free(&made);
}

static void the_modding_reference_is_current(void **state)
{
    (void)state;
    check_page("docs/modding.md", write_modding);
}

static void the_list_of_actions_is_current(void **state)
{
    (void)state;
    check_page("docs/configuration.md", write_actions);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_modding_reference_is_current),
        cmocka_unit_test(the_list_of_actions_is_current),
    };

    rewrites = argc == 2 && strcmp(argv[1], "--rewrite") == 0;
    return cmocka_run_group_tests(tests, NULL, NULL);
}
