#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/content/mods.h"
#include "store/yaml/node.h"
#include "support/sandbox.h"
#include "support/test.h"

/* The texts of the files of a mod, run together, or the error. */
static const char *gather(enum mod_origin origin, const char *path)
{
    struct mods mods = {0};
    struct error error;
    bool is_read = mods_add(&mods, origin, path, &error);
    const char *texts = "";

    for (int i = 0; i < mods.count; i++)
        texts = sandbox_text("%s%s", texts, mods.files[i].bytes);
    mods_free(&mods);
    return is_read ? texts : sandbox_text("%s", error.message);
}

static void link_to(const char *target, const char *folder, const char *name)
{
    assert_int_equal(symlink(target, sandbox_text("%s/%s", folder, name)), 0);
}

static void a_folder_gives_its_yaml_in_order(void **state)
{
    const char *folder = sandbox_folder();

    (void)state;
    sandbox_write(folder, "c.YAML", "3");
    sandbox_write(folder, "a.yml", "1");
    sandbox_write(folder, "b/z.yaml", "2");
    sandbox_write(folder, "README.md", "x");
    sandbox_write(folder, "a.yml~", "x");
    sandbox_write(folder, "._a.yaml", "x");
    sandbox_write(folder, ".github/ci.yml", "x");
    link_to(sandbox_write(sandbox_folder(), "elsewhere", "4"), folder, "d.yaml");
    assert_int_equal(mkfifo(sandbox_text("%s/pipe.yaml", folder), 0600), 0);
    assert_string_equal(gather(MOD_NAMED, sandbox_text("%s/", folder)), "1234");
    assert_string_equal(gather(MOD_NAMED, sandbox_text("%s/README.md", folder)), "x");
}

static void a_named_mod_must_exist_and_the_others_need_not(void **state)
{
    const char *folder = sandbox_folder();

    (void)state;
    setenv("XDG_CONFIG_HOME", folder, 1);
    assert_contains(gather(MOD_NAMED, folder), "holds no .yaml file");
    assert_contains(gather(MOD_NAMED, sandbox_text("%s/gone.yaml", folder)), "gone.yaml");
    assert_string_equal(gather(MOD_PERSONAL, NULL), "");
    assert_string_equal(gather(MOD_REPO, folder), "");
    sandbox_write(folder, "dungeon/mods/a.yaml", "mine");
    assert_string_equal(gather(MOD_PERSONAL, NULL), "mine");
}

static void no_link_in_a_repo_is_followed(void **state)
{
    const char *repo = sandbox_folder(), *linked = sandbox_folder(), *outside = sandbox_folder();

    (void)state;
    sandbox_write(repo, ".dungeon/a.yaml", "inside");
    link_to(sandbox_write(outside, "b.yaml", "outside"), repo, ".dungeon/b.yaml");
    link_to(outside, repo, ".dungeon/more");
    link_to(outside, linked, ".dungeon");
    assert_string_equal(gather(MOD_REPO, repo), "inside");
    assert_string_equal(gather(MOD_REPO, linked), "");
}

static void limits(void **state)
{
    const char *circle = sandbox_folder(), *many = sandbox_folder(), *heavy = sandbox_folder();
    char *large = memory_new(NODE_MAX_FILE_SIZE + 2, 1);

    (void)state;
    link_to(".", circle, "again");
    assert_contains(gather(MOD_NAMED, circle), "4 levels");
    for (int i = 0; i <= MODS_MAX_FILES; i++)
        sandbox_write(many, sandbox_text("%d.yaml", i), "");
    assert_contains(gather(MOD_NAMED, many), "limited to 256 files and 4 MiB");
    memset(large, '\n', NODE_MAX_FILE_SIZE);
    for (int i = 0; i < 5; i++)
        sandbox_write(heavy, sandbox_text("%d.yaml", i), large);
    assert_contains(gather(MOD_NAMED, heavy), "4.yaml: mods are limited");
    large[NODE_MAX_FILE_SIZE] = '\n';
    assert_contains(gather(MOD_NAMED, sandbox_write(heavy, "large.yaml", large)), "than the limit");
    free(large);
}

static void reading_again_sees_edits_and_keeps_what_was_piped(void **state)
{
    const char *folder = sandbox_folder();
    struct mods mods = {0}, fresh;
    struct error error;
    int ends[2];

    (void)state;
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], "piped", 5), 5);
    close(ends[1]);
    assert_true(mods_add(&mods, MOD_NAMED, sandbox_text("/dev/fd/%d", ends[0]), &error));
    assert_true(mods_add(&mods, MOD_NAMED, sandbox_write(folder, "a.yaml", "old"), &error));
    close(ends[0]);
    sandbox_write(folder, "a.yaml", "new");
    assert_true(mods_read_again(&mods, &fresh, &error));
    mods_free(&mods);
    assert_int_equal(fresh.count, 2);
    assert_string_equal(fresh.files[0].bytes, "piped");
    assert_string_equal(fresh.files[1].bytes, "new");
    mods_free(&fresh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_gives_its_yaml_in_order),
        cmocka_unit_test(a_named_mod_must_exist_and_the_others_need_not),
        cmocka_unit_test(no_link_in_a_repo_is_followed),
        cmocka_unit_test(limits),
        cmocka_unit_test(reading_again_sees_edits_and_keeps_what_was_piped),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
