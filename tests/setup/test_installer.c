/* What make installs, on machines whose sudo and package managers are fakes. */
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/checkout.h"

#define APT_BUILD                                                                       \
    "gcc libc6-dev pkg-config libncurses-dev libyaml-dev libjansson-dev libexpat1-dev " \
    "nettle-dev libutf8proc-dev"
#define APT_INSTALL "apt-get install -y --no-install-recommends "
#define ALL_BUT_GIT "having cc ar pkg-config curl zsh fish infocmp"

static void assert_calls(const char *calls)
{
    assert_string_equal(checkout_run(0, "cat calls"), calls);
}

static void play_installs_then_builds_then_plays(void **state)
{
    const char *output =
        checkout_run(0, "machine 0 apt-get sudo; on_machine make -j4 play ARGS='--seed \"4 2\"'");

    (void)state;
    assert_contains(output, APT_INSTALL APT_BUILD " git\nfake apt-get ran\n");
    assert_contains(output, "-ljansson");
    assert_contains(output, "played [--seed] [4 2]\n");
    assert_calls("apt-get update\n(noninteractive) " APT_INSTALL APT_BUILD " git\n");
}

static void several_goals_share_one_install(void **state)
{
    (void)state;
    checkout_run(0, "machine 0 apt-get; on_machine make -j4 test play");
    assert_calls("apt-get update\n(noninteractive) " APT_INSTALL APT_BUILD
                 " git libcmocka-dev libvterm-dev curl ca-certificates zsh fish ncurses-bin"
                 " ncurses-term\n");
}

static void dnf_has_its_own_names(void **state)
{
    (void)state;
    checkout_run(0, "machine 1000 dnf sudo; on_machine make -s play");
    assert_calls("(sudo -n) dnf makecache -y --refresh\n"
                 "(sudo -n) dnf install -y gcc pkgconf-pkg-config ncurses-devel"
                 " libyaml-devel jansson-devel expat-devel nettle-devel utf8proc-devel"
                 " git\n");
}

static void pacman_has_its_own_names(void **state)
{
    (void)state;
    checkout_run(0, "machine 1000 pacman sudo; on_machine make -s play");
    assert_calls("(sudo -n) pacman -Sy --noconfirm\n"
                 "(sudo -n) pacman -S --needed --noconfirm gcc pkgconf ncurses libyaml"
                 " jansson expat nettle libutf8proc git\n");
}

static void homebrew_never_runs_under_sudo(void **state)
{
    (void)state;
    checkout_run(0, "machine 1000 brew sudo; having cc; on_machine make -s play");
    assert_calls("brew update\n"
                 "brew install pkgconf ncurses libyaml jansson expat nettle utf8proc git\n");
}

/* Homebrew's pkgconf comes with a description of Apple's ncurses, and keeps its own in a keg. */
static void on_a_mac_apples_ncurses_will_not_do(void **state)
{
    (void)state;
    checkout_run(0,
                 "machine 1000 brew; " ALL_BUT_GIT " git; script machine/bin/uname 'echo Darwin';"
                 " describe apple 6.0 -lapple");

    const char *make = "on_machine env PKG_CONFIG_LIBDIR=apple:$(pkg-config --variable pc_path"
                       " pkg-config):$(pkg-config --variable pcfiledir expat) make";
    assert_contains(checkout_run(2, "%s", make), "brew install ncurses\n");
    checkout_run(0, "describe machine/opt/ncurses/lib/pkgconfig 6.6 -lkeg");

    const char *plan = checkout_run(0, "%s -n", make);
    assert_contains(plan, "-lkeg");
    assert_contains(plan, "-liconv");
    assert_lacks(plan, "-lapple");
}

static void without_a_terminal_nothing_can_ask(void **state)
{
    (void)state;
    checkout_run(0, "machine 1000 apt-get sudo; " ALL_BUT_GIT "; echo y | on_machine make -s test");
    assert_calls("(sudo -n) apt-get update\n(sudo -n) (noninteractive) " APT_INSTALL "git\n");
}

static void in_a_terminal_sudo_may_ask(void **state)
{
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);

    (void)state;
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    checkout_run(0, "machine 1000 apt-get sudo; " ALL_BUT_GIT "; on_machine make -s test <%s",
                 ptsname(terminal));
    close(terminal);
    assert_calls("(sudo) apt-get update\n(sudo) " APT_INSTALL "git\n");
}

static void nothing_lacking_runs_and_says_nothing(void **state)
{
    (void)state;
    assert_string_equal(
        checkout_run(0, "machine 1000 apt-get sudo; " ALL_BUT_GIT " git; on_machine make -s play"),
        "played\n");
    assert_calls("");
}

static void plain_make_and_no_install_only_print_the_command(void **state)
{
    static const char *const COMMANDS[] = {"make", "make -j4 install DESTDIR=stage",
                                           "make play NO_INSTALL=1", "env NO_INSTALL=1 make test"};

    (void)state;
    checkout_run(0, "machine 1000 apt-get sudo");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        assert_contains(checkout_run(2, "on_machine %s", COMMANDS[i]),
                        "\n    sudo apt-get update; sudo " APT_INSTALL APT_BUILD);
    checkout_run(0, "on_machine make -n play && on_machine make clean");
    assert_calls("");
}

static void a_failed_install_stops_the_build(void **state)
{
    const char *output =
        checkout_run(2, "machine 0 apt-get; on_machine env FAIL='* install *' make play");

    (void)state;
    assert_contains(output, "The install failed");
    checkout_run(0, "test ! -e build");
}

static void a_failed_refresh_does_not(void **state)
{
    (void)state;
    assert_contains(
        checkout_run(0, "machine 0 apt-get; on_machine env FAIL='* update' make -s play"),
        "played\n");
}

static void an_install_that_did_not_help_is_reported(void **state)
{
    (void)state;
    assert_contains(checkout_run(2, "machine 0 dnf; rm shelf/git; on_machine make play"),
                    "Still missing after the install: git.");
}

static void what_cannot_be_installed_is_explained(void **state)
{
    (void)state;
    assert_contains(checkout_run(2, "machine 1000; " ALL_BUT_GIT "; on_machine make play"),
                    "Missing: git. Found no apt, dnf, pacman or Homebrew");
    assert_contains(
        checkout_run(2, "script machine/bin/dnf 'echo ran >calls'; on_machine make play"),
        "run this as root:\n    dnf makecache -y --refresh; dnf install -y git\n");
    assert_contains(checkout_run(2, "on_machine make play CC=tcc"), "CC=tcc is not a program here");
    assert_contains(checkout_run(1, "on_machine sh .make/need install bench"),
                    "dnf has no package");
    assert_contains(checkout_run(1, "on_machine sh .make/need install tset"),
                    "has no group \"tset\"");
    assert_calls("");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        checkout_test(play_installs_then_builds_then_plays),
        checkout_test(several_goals_share_one_install),
        checkout_test(dnf_has_its_own_names),
        checkout_test(pacman_has_its_own_names),
        checkout_test(homebrew_never_runs_under_sudo),
        checkout_test(on_a_mac_apples_ncurses_will_not_do),
        checkout_test(without_a_terminal_nothing_can_ask),
        checkout_test(in_a_terminal_sudo_may_ask),
        checkout_test(nothing_lacking_runs_and_says_nothing),
        checkout_test(plain_make_and_no_install_only_print_the_command),
        checkout_test(a_failed_install_stops_the_build),
        checkout_test(a_failed_refresh_does_not),
        checkout_test(an_install_that_did_not_help_is_reported),
        checkout_test(what_cannot_be_installed_is_explained),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
