/* The build's flags, what `make install` leaves behind, and the completions. */
#include "support/checkout.h"

static void rebuilds_when_flags_change_and_only_then(void **state)
{
    static const char *const CHANGES[] = {"CFLAGS=-O1", "CPPFLAGS=-DX", "LDFLAGS=-Lsrc",
                                          "CC='env cc'"};

    (void)state;
    checkout_run(0, "make && make -q");
    for (int i = 0; i < COUNT_OF(CHANGES); i++)
        checkout_run(1, "make -q %s", CHANGES[i]);
    assert_string_equal(checkout_run(0, "export CPPFLAGS=\"-DGREETING='\\\"a  b, c\\\"'\"; "
                                        "make -s && make -q && ./dungeon"),
                        "a  b, c\n");
    assert_contains(checkout_run(0, "make LDFLAGS=-Lsrc"), "-Lsrc -o build/default/dungeon");
    assert_string_equal(checkout_run(0, "./dungeon"), "played\n");
}

static void installs_and_uninstalls_under_destdir(void **state)
{
    (void)state;
    assert_string_equal(checkout_run(0,
                                     "umask 077; make -s install DESTDIR='a stage' PREFIX=/opt/d &&"
                                     " cd 'a stage' && find -L . -type f -perm -444 | sort"),
                        "./opt/d/bin/dungeon\n"
                        "./opt/d/bin/git-dungeon\n"
                        "./opt/d/share/bash-completion/completions/dungeon\n"
                        "./opt/d/share/bash-completion/completions/git-dungeon\n"
                        "./opt/d/share/dungeon/mods/rubber-duck.yaml\n"
                        "./opt/d/share/man/man1/dungeon.1\n"
                        "./opt/d/share/man/man1/git-dungeon.1\n"
                        "./opt/d/share/zsh/site-functions/_dungeon\n"
                        "./opt/d/share/zsh/site-functions/_git-dungeon\n");
    assert_string_equal(checkout_run(0, "find 'a stage' -type d ! -perm 755"), "");
    assert_string_equal(
        checkout_run(0, "make -s clean; PATH=\"$PWD/a stage/opt/d/bin:$PATH\" git dungeon x"),
        "played [x]\n");
    assert_string_equal(checkout_run(0, ": >'a stage/opt/d/bin/other';"
                                        "make -s uninstall DESTDIR='a stage' PREFIX=/opt/d &&"
                                        " find 'a stage' ! -type d"),
                        "a stage/opt/d/bin/other\n");
}

static void a_tilde_in_prefix_is_home(void **state)
{
    (void)state;
    checkout_run(0, "HOME=$PWD/home make install 'PREFIX=~/.local' && home/.local/bin/dungeon");
}

static void the_gh_extension_outlives_the_build(void **state)
{
    (void)state;
    assert_string_equal(checkout_run(0,
                                     "HOME=$PWD/home; make -s install-gh && make -s clean &&"
                                     " home/.local/share/gh/extensions/gh-dungeon/gh-dungeon &&"
                                     " make -s uninstall-gh && ls home/.local/share/gh/extensions"),
                        "played\n");
}

static void bash_completes_commands_options_and_values(void **state)
{
    static const char *const CASES[][2] = {
        {"sc", "scan scores\n"},      {"--ru", "--rules\n"},
        {"--rules a", "arcade\n"},    {"--rules =", "quest arcade classic\n"},
        {"--rules = c", "classic\n"}, {"--wa", "\n"},
        {"pet --wa", "--watch\n"},    {"--save --so", "--solo\n"},
        {"replay Ma", "Makefile\n"},  {"-C do", "docs\n"},
        {"scan --s", "--seed\n"},     {"bot --s", "--seed --solo --style\n"},
    };

    (void)state;
    if (!*checkout_run(0, "command -v bash || true"))
        skip();
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(
            checkout_run(0,
                         "PATH=${DUNGEON_BIN%%/*}:$PATH bash -c '. data/completions/dungeon.bash;"
                         " COMP_WORDS=(dungeon \"$@\") COMP_CWORD=$#;"
                         " _dungeon; echo \"${COMPREPLY[*]}\"' bash %s",
                         CASES[i][0]),
            CASES[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        checkout_test(rebuilds_when_flags_change_and_only_then),
        checkout_test(installs_and_uninstalls_under_destdir),
        checkout_test(a_tilde_in_prefix_is_home),
        checkout_test(the_gh_extension_outlives_the_build),
        checkout_test(bash_completes_commands_options_and_values),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
