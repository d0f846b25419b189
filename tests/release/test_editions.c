/* A run keeps its rules, and a mod its meaning, whatever a later release changes. */
#include <string.h>

#include "../../src/store/runs/blocks.h"
#include "app/run/launch.h"
#include "rules/rulebook.h"
#include "store/content/content_file.h"
#include "store/yaml/node.h"
#include "support/game/runs.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/files.h"

#define RELEASE "tests/release/1.0.0/"

enum { MOST_BLOCKS = 16 };

static struct source_file source_of(const char *yaml)
{
    return (struct source_file){"mod.yaml", yaml, strlen(yaml)};
}

/* Today's built-in files and one more, as another release might have them. */
static struct edition edition_with(const char *yaml)
{
    static struct buffer packed;
    struct edition edition = edition_current();
    struct source_file file = source_of(yaml);
    struct node_pool pool = {0};
    struct problems problems = {0};

    buffer_truncate(&packed, 0);
    node_pack(node_parse(&pool, &file, &problems), &packed);
    arena_free(&pool.arena);
    edition.files[edition.count++] = (struct source_file){"more.yaml", packed.bytes, packed.size};
    strcpy(edition.version, "1.5.0");
    return edition;
}

static struct content load_with(const char *built_in, const char *mod)
{
    struct edition edition = edition_with(built_in);
    struct source_file file = source_of(mod);
    struct problems problems = {0};
    struct content content;

    if (!content_load_edition(&content, &RULEBOOK.vocabulary, &edition, &file, 1, &problems))
        fail_msg("%s", problems.items[0].text);
    return content;
}

static const struct def *named(const struct content *content, const char *name)
{
    return content_def(content, content_find(content, UINT32_MAX, name));
}

/* A save that another release wrote, on the floor at `depth`. */
static const char *save_under(const char *built_in, int depth)
{
    const char *path = sandbox_text("%s/other.save", sandbox_folder());
    struct run_file *file = memory_new(1, sizeof *file);
    struct error error;

    file->edition = edition_with(built_in);

    struct content *content = launch_content(&file->edition, NULL, 0, &error);
    struct setup setup = setup_plain(content_find(content, BIT(DEF_RULESET), "quest"), 7);
    struct game *game = launch_new(file, content, setup, NULL, &error);
    while (game->stage.world.run.floor < depth)
        game_skip_floor(game);
    record_write(&file->setup, content, &SETUP_SHAPE, &setup);
    snapshot_write(&file->world, content, &game->stage.world);
    summary_take(&file->summary, &game->stage);
    runs_repack(path, file);
    game_free(game);
    launch_free_content(content);
    return path;
}

static void a_save_goes_on_below_what_is_now_the_last_floor(void **state)
{
    struct session *session = runs_open(save_under("rulesets: [{name: quest, floors: 8}]", 7),
                                        (struct session_options){0});

    (void)state;
    assert_int_equal(session_view(session)->floor, 7);
    assert_int_equal(session_view(session)->floor_count, 8);
    assert_int_equal(session_play(session, (struct command){.kind = COMMAND_WAIT}), REFUSAL_NONE);
    session_free(session);
}

static void a_save_keeps_its_numbers_and_says_whose_they_are(void **state)
{
    const char *first = save_under("rulesets: [{name: quest, threat: [1, 2]}]", 1);
    const char *again = sandbox_text("%s/again.save", sandbox_folder());

    (void)state;
    runs_leave(runs_open(first, (struct session_options){.saves = true, .save_path = again}));

    struct session *session = runs_open(again, (struct session_options){0});
    int_list threat = session_game(session)->stage.rules->threat;
    assert_int_equal(threat.count, 2);
    assert_int_equal(threat.items[1], 2);
    assert_string_equal(session_summary(session)->version, "1.5.0");
    session_free(session);
}

static void a_save_from_the_first_release_is_played_under_its_content(void **state)
{
    struct session *session = runs_open(RELEASE "quest.save", (struct session_options){0});
    struct buffer shared = {0};

    (void)state;
    assert_int_equal(session_game(session)->stage.rules->threat.items[0], 170);
    assert_string_equal(session_summary(session)->version, "1.0.0");
    session_add_share(session, false, &shared);
    assert_contains(buffer_text(&shared), "under the rules of 1.0.0");
    buffer_free(&shared);
    session_free(session);
}

#define DRAKE                                                     \
    "monsters: [{name: Rubber Drake, hp: 99, traits: [flying]}, " \
    "{name: Nest, scripts: [{on: turn, effects: [{do: summon, what: Rubber Drake}]}]}]"

static void a_mod_keeps_a_name_that_a_later_release_takes(void **state)
{
    static const char *const MODS[] = {
        "monsters: [{name: Duck, hp: 14}, {name: Rubber Drake, like: Duck}]",
        "format: 2\nmonsters: [{name: Duck, hp: 14}, {name: Rubber Drake, like: Duck}]",
        "monsters: [{name: rubber drake, hp: 14}]",
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(MODS); i++) {
        struct content content = load_with(DRAKE, MODS[i]);
        def_id summoned = named(&content, "Nest")->scripts.items->effects.items->what;

        assert_int_equal(named(&content, "Rubber Drake")->monster.hp, 14);
        assert_false(def_has(named(&content, "Rubber Drake"), TRAIT_FLYING));
        assert_int_equal(content_def(&content, summoned)->monster.hp, 99);
        content_free(&content);
    }
}

static void an_old_reference_is_not_caught_by_a_new_name_of_another_kind(void **state)
{
    struct content content =
        load_with("items: [{name: Quack, kind: gold}]",
                  "statuses: [{name: Quack}]\nmonsters: [{name: Duck, carries: [Quack]}]");

    (void)state;
    assert_int_equal(content_def(&content, named(&content, "Duck")->monster.carries.items[0])->kind,
                     DEF_STATUS);
    content_free(&content);
}

static void a_mod_of_today_changes_a_new_built_in(void **state)
{
    struct content content = load_with(DRAKE, "format: 2\nmonsters: [{name: Rubber Drake, hp: 3}]");
    const char *later = sandbox_write(sandbox_folder(), "later.yaml", "format: 3\n");

    (void)state;
    assert_int_equal(named(&content, "Rubber Drake")->monster.hp, 3);
    assert_true(def_has(named(&content, "Rubber Drake"), TRAIT_FLYING));
    content_free(&content);
    assert_contains(program_run("check", later).err, "1:9: this version of dungeon reads mods of");
}

/* Reads 1.0.0's save with its blocks in reverse, and the one tagged `tag` of another version. */
static enum run_file_status read_reversed(const char *tag, int version)
{
    struct buffer bytes = {0}, out = {0};
    struct block blocks[MOST_BLOCKS];
    struct run_file file = {0};
    struct error error;
    int format, count;

    assert_true(file_read(RELEASE "quest.save", RUN_FILE_MAX_SIZE, &bytes, &error));

    struct reader in = reader_over(bytes.bytes, bytes.size);
    assert_true(blocks_read_header(&in, &format, &count));
    for (int i = 0; i < count; i++)
        assert_true(block_read(&in, &blocks[i]));
    blocks_write_header(&out, "DUNGSAVE", format, count);
    for (const struct block *block = blocks + count; block-- > blocks;) {
        size_t start =
            block_begin(&out, block->tag, strcmp(block->tag, tag) ? block->version : version);

        buffer_add(&out, block->payload.bytes, block->payload.size);
        block_end(&out, start);
    }

    enum run_file_status status =
        run_file_decode((struct source_file){"save", out.bytes, out.size}, &file, &error);
    run_file_free(&file);
    buffer_free(&bytes);
    buffer_free(&out);
    return status;
}

static void blocks_are_found_by_tag_and_versioned_one_by_one(void **state)
{
    (void)state;
    assert_int_equal(read_reversed("ATLS", 1), RUN_FILE_SOUND);
    assert_int_equal(read_reversed("ATLS", 99), RUN_FILE_NEWER);
    assert_int_equal(read_reversed("WRLD", 2), RUN_FILE_SOUND);
    assert_int_equal(read_reversed("NOTE", 99), RUN_FILE_NEWER);
}

static void a_new_column_counts_in_the_hash_only_once_it_is_set(void **state)
{
    struct row {
        int old, added;
    } row = {5, 3};
    static const struct field FIELDS[] = {
        {"old", offsetof(struct row, old), FIELD_INT, .hashing = HASH_ALWAYS},
        {"added", offsetof(struct row, added), FIELD_INT, .initial = 3},
    };
    struct shape after = SHAPE("row", struct row, FIELDS), before = after;

    (void)state;
    before.field_count = 1;
    assert_int_equal(record_hash(0, NULL, &after, &row), record_hash(0, NULL, &before, &row));
    row.added = 0;
    assert_int_not_equal(record_hash(0, NULL, &after, &row), record_hash(0, NULL, &before, &row));
}

static void code_from_a_later_unicode_opens(void **state)
{
    const char *path = sandbox_text("%s/tired.save", sandbox_folder());
    struct run_file *file = runs_unpack(RELEASE "quest.save");

    (void)state;
    file->atlas.floors[0].path = "\U0001FAE9\U0003FF00.c";
    runs_repack(path, file);
    assert_int_equal(program_run("--no-repo", "--load", path, "--keys=.").status, 0);
}

static void content_that_is_cut_short_is_refused(void **state)
{
    struct edition edition = edition_current();
    struct error error;

    (void)state;
    edition.files[0].size /= 2;
    assert_null(launch_content(&edition, NULL, 0, &error));
    assert_contains(error.message, "is damaged");
    edition.count = 0;
    assert_null(launch_content(&edition, NULL, 0, &error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_goes_on_below_what_is_now_the_last_floor),
        cmocka_unit_test(a_save_keeps_its_numbers_and_says_whose_they_are),
        cmocka_unit_test(a_save_from_the_first_release_is_played_under_its_content),
        cmocka_unit_test(a_mod_keeps_a_name_that_a_later_release_takes),
        cmocka_unit_test(an_old_reference_is_not_caught_by_a_new_name_of_another_kind),
        cmocka_unit_test(a_mod_of_today_changes_a_new_built_in),
        cmocka_unit_test(blocks_are_found_by_tag_and_versioned_one_by_one),
        cmocka_unit_test(a_new_column_counts_in_the_hash_only_once_it_is_set),
        cmocka_unit_test(code_from_a_later_unicode_opens),
        cmocka_unit_test(content_that_is_cut_short_is_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
