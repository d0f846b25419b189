#include "support/game/odd_mod.h"

#include <inttypes.h>
#include <string.h>

#include "store/content/content_file.h"
#include "support/game/runs.h"
#include "support/test.h"

enum { CAST_SIZE = 6, MOST_LISTED = 3, MOST_TRIES = 4, MOST_CONJURED = 8, STEPS = 60 };

enum { GROUND_KINDS = BIT(DEF_TERRAIN) | BIT(DEF_THEME) | BIT(DEF_SET_PIECE) };

struct writer {
    struct buffer *out;
    struct rng rng;
    const struct def *cast[CAST_SIZE]; /* the definitions that the mod changes */
};

static void write_record(struct writer *writer, const struct shape *shape, bool is_new);

static const struct def *any_def(struct writer *writer, uint32_t kinds)
{
    const struct content *content = runs_content();

    for (int tries = 0;; tries++) {
        const struct def *def =
            tries < CAST_SIZE ? writer->cast[rng_below(&writer->rng, CAST_SIZE)]
                              : content_def(content, rng_die(&writer->rng, content->count - 1));

        if (def && kinds & BIT(def->kind))
            return def;
    }
}

static int any_number(struct rng *rng, const struct field *field)
{
    if (rng_chance(rng, 50))
        return rng_chance(rng, 50) ? field->min : field->max;
    return clamp_int(rng_between(rng, -3, 12), field->min, field->max);
}

static const struct word *any_word(struct rng *rng, enum lexicon_kind kind)
{
    const struct lexicon *lexicon = &runs_content()->vocabulary->lexicons[kind];

    return lexicon_word(lexicon, rng_below(rng, lexicon->count));
}

static void write_value(struct writer *writer, const struct field *field)
{
    struct buffer *out = writer->out;
    struct rng *rng = &writer->rng;

    switch (field->type) {
    case FIELD_BOOL:
        buffer_add_text(out, rng_chance(rng, 50) ? "true" : "false");
        break;
    case FIELD_ENUM:
    case FIELD_FLAGS:
        buffer_add_text(out, field->words[rng_below(rng, words_count(field->words))]);
        break;
    case FIELD_REF:
        buffer_printf(out, "\"%s\"", any_def(writer, field->kinds)->name);
        break;
    case FIELD_TEXT:
        buffer_add_text(out, rng_chance(rng, 50) ? "'{other} %s'" : "'{self}{'");
        break;
    case FIELD_GLYPH:
        buffer_add_text(out, "\u00e9");
        break;
    case FIELD_SPEED: {
        int speed = any_number(rng, field);
        buffer_printf(out, "%d.%02d", speed / 100, speed % 100);
        break;
    }
    case FIELD_WORD:
        buffer_add_text(out, any_word(rng, field->kinds)->name);
        break;
    case FIELD_RECORD:
        buffer_add_text(out, "{");
        write_record(writer, field->shape, field->most > 0);
        buffer_add_text(out, "}");
        break;
    default:
        buffer_printf(out, "%d", any_number(rng, field));
    }
}

static void write_field(struct writer *writer, const struct field *field)
{
    int count = field->most > 0 ? rng_die(&writer->rng, min_int(field->most, MOST_LISTED)) : 1;

    buffer_printf(writer->out, "%s: %s", field->name, field->most > 0 ? "[" : "");
    for (int i = 0; i < count; i++) {
        buffer_add_text(writer->out, i > 0 ? ", " : "");
        write_value(writer, field);
    }
    buffer_add_text(writer->out, field->most > 0 ? "], " : ", ");
}

/* The primitive decides which of an effect's fields may be given. */
static void write_effect(struct writer *writer)
{
    const struct word *word = any_word(&writer->rng, LEXICON_PRIMITIVES);

    buffer_printf(writer->out, "do: %s, ", word->name);
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        struct field field = *shape_find(&EFFECT_SHAPE, PARAMETER_WORDS[i]);

        if (!(word->needs & BIT(i)) && !(word->takes & BIT(i) && rng_chance(&writer->rng, 60)))
            continue;
        if (i == PARAMETER_WHAT && word->what_kinds)
            field.kinds = word->what_kinds;
        write_field(writer, &field);
        if (i == PARAMETER_AMOUNT && rng_chance(&writer->rng, 30))
            write_field(writer, shape_find(&EFFECT_SHAPE, "of"));
    }
    if (rng_chance(&writer->rng, 60)) {
        write_field(writer, shape_find(&EFFECT_SHAPE, "to"));
        if (rng_chance(&writer->rng, 40))
            write_field(writer, shape_find(&EFFECT_SHAPE, "radius"));
    }
}

/* In a hundred. What is never given would mostly get the mod refused. */
static int chance_of(const struct shape *shape, const struct field *field, bool is_new)
{
    if (words_find((const char *const[]){"name", "any", "first_floor", NULL}, field->name) >= 0)
        return 0;
    if (is_new &&
        (field->required || field->shape == &EFFECT_SHAPE || !strcmp(field->name, "what")))
        return 100;
    if (field->shape == &SCRIPT_SHAPE || field->shape == &EFFECT_SHAPE)
        return 80;
    return shape == &SCRIPT_SHAPE || field->type == FIELD_WORD ? 6 : 20;
}

static void write_record(struct writer *writer, const struct shape *shape, bool is_new)
{
    if (shape == &EFFECT_SHAPE) {
        write_effect(writer);
        return;
    }
    for (int i = 0; i < shape_count(shape); i++)
        if (rng_chance(&writer->rng, chance_of(shape, shape_field(shape, i), is_new)))
            write_field(writer, shape_field(shape, i));
}

static bool loads(const struct buffer *mod)
{
    const struct source_file file = {"odd.yaml", mod->bytes, mod->size};
    struct problems problems = {0};
    struct content content;
    bool has_loaded = content_load(&content, runs_content()->vocabulary, &file, 1, &problems);

    content_free(&content);
    problems_free(&problems);
    return has_loaded;
}

/* One field that can never act gets the whole mod refused, so such an entry is drawn again. */
static void write_entry(struct writer *writer, const struct def *def)
{
    struct buffer *out = writer->out;
    size_t start = out->size;

    for (int tries = 0; tries < MOST_TRIES; tries++) {
        buffer_printf(out, "---\n%s:\n- {name: \"%s\", ", DEF_SECTIONS[def->kind], def->name);
        write_record(writer, DEF_SHAPES[def->kind], false);
        buffer_add_text(out, "}\n");
        if (loads(out))
            return;
        buffer_truncate(out, start);
    }
}

void odd_mod_write(struct buffer *out, uint64_t seed)
{
    const struct content *content = runs_content();
    struct writer writer = {.out = out, .rng = rng_stream(seed, "odd mod", 0)};
    const struct def *quest =
        content_def(content, content_find(content, BIT(DEF_RULESET), "quest"));
    const struct def *rules =
        rng_chance(&writer.rng, 70) ? quest : any_def(&writer, BIT(DEF_RULESET));
    const struct def *cast[CAST_SIZE] = {rules, content_def(content, rules->ruleset.hero)};

    for (int i = 2; i < CAST_SIZE; i++)
        cast[i] = any_def(&writer, i == 2 ? GROUND_KINDS : BIT(DEF_RULESET) - 1);
    memcpy(writer.cast, cast, sizeof cast);
    buffer_printf(out, "# %s\n", rules->name);
    for (int i = 0; i < CAST_SIZE; i++) {
        if (i < 2 && rng_chance(&writer.rng, 50))
            continue;
        write_entry(&writer, cast[i]);
    }
}

struct session *odd_mod_start(const char *text, size_t size, uint64_t seed, struct error *error)
{
    static const char *const RULES[] = {"quest", "arcade", "classic", "sprint"};
    struct session_start start = runs_plain(RULES[0], seed);

    for (int i = 1; i < COUNT_OF(RULES); i++)
        if (strstr(text, RULES[i]))
            start.rules = RULES[i];
    start.setup.wizard = true;
    start.mods = &(struct source_file){"odd.yaml", text, size};
    start.mod_count = 1;
    return session_start(&start, &(struct session_options){0}, error);
}

void odd_mod_try(struct session *session, const char *text)
{
    const struct stage *stage = &session_game(session)->stage;
    const struct world *world = &stage->world;
    int left = MOST_CONJURED;

    for (int id = stage->content->count - 1; id > 0 && left > 0; id--) {
        if (!strstr(text, content_def(stage->content, id)->name))
            continue;
        left--;
        session_play(session, (struct command){COMMAND_CONJURE, NOWHERE, .choice = id});
        session_play(session, (struct command){.kind = COMMAND_PICK_UP});

        struct command use = {COMMAND_USE, world_where(world, world->run.player),
                              .thing = world_find_held(world, world->run.player, id)};
        use.at.x += left % 2;
        if (session_play(session, use) != REFUSAL_NONE)
            session_play(session, (struct command){COMMAND_EQUIP, .thing = use.thing});
    }
}

bool odd_mod_check(uint64_t seed)
{
    struct rng rng = rng_stream(seed, "odd play", 0);
    struct buffer mod = {0};
    struct error error;

    odd_mod_write(&mod, seed);

    struct session *session = odd_mod_start(mod.bytes, mod.size, seed, &error);
    if (session) {
        const struct stage *stage = &session_game(session)->stage;

        if (seed % 2)
            session_play(session, (struct command){.kind = COMMAND_CHEAT});
        odd_mod_try(session, mod.bytes);
        for (int i = 0; i < STEPS && session_view(session)->outcome == OUTCOME_PLAYING; i++) {
            if (!world_check(&stage->world, stage->content, &error))
                fail_msg("seed %" PRIu64 ": %s, with\n%s", seed, error.message, mod.bytes);
            session_play(session, runs_wild_command(&rng, &stage->world));
        }
    }

    bool has_loaded = session != NULL;
    session_free(session);
    buffer_free(&mod);
    return has_loaded;
}
