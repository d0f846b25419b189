/* The real binary on a terminal. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>

#include "base/geometry.h"
#include "base/rng.h"
#include "base/text.h"
#include "support/console.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

#define GAME "--no-repo", "--seed", "7", "--nummon", "0"
#define FIRST_FRAME "HP"
#define SEED_SHOWN "Seed: 7"

static struct console *start(struct console_spec spec)
{
    program_new_home();
    spec.args = spec.args ? spec.args : WORDS(GAME, "--quality", "low");

    struct console *console = console_open(&spec);
    console_expect(console, FIRST_FRAME);
    return console;
}

/* Types, and waits until the game has taken it all. Once a game. */
static void play(struct console *console, const char *bytes)
{
    console_type(console, sandbox_text("%sS", bytes));
    console_expect(console, SEED_SHOWN);
}

static void finish(struct console *console, int status)
{
    assert_int_equal(console_wait(console), status);
    assert_true(console_is_restored(console));
    console_close(console);
}

static void quit(struct console *console)
{
    console_type(console, "q\r");
    finish(console, 0);
}

static void assert_saved_run_is(const char *keys)
{
    assert_string_equal(program_run("--no-repo", "--load", "--keys=", "--json").out,
                        program_run(GAME, "--keys", keys, "--json").out);
}

static void a_pale_terminal_gets_the_light_theme(void **state)
{
    struct console *console = start((struct console_spec){.env = WORDS("COLORFGBG=", "NO_COLOR=")});
    VTermScreenCell before, after;
    VTermPos gauge = {1, 63};

    (void)state;
    vterm_screen_get_cell(vterm_obtain_screen(console->vterm), gauge, &before);
    play(console, "\033]11;rgb:fdfd/f6f6/e3e3\033\\");
    vterm_screen_get_cell(vterm_obtain_screen(console->vterm), gauge, &after);
    assert_int_equal(before.fg.indexed.idx, 34);
    assert_int_equal(after.fg.indexed.idx, 28);
    quit(console);
}

static void start_move_resize_quit_and_continue(void **state)
{
    struct console *console = start((struct console_spec){.args = WORDS(GAME)});

    (void)state;
    assert_false(console_is_restored(console));
    play(console, "l\033[B\033OD");
    console_resize(console, 30, 10);
    console_expect(console, "small");
    console_resize(console, 120, 40);
    console_expect(console, FIRST_FRAME);
    quit(console);
    assert_saved_run_is("ljh");

    console = console_run("--no-repo");
    console_expect(console, "Continue");
    console_type(console, "\r");
    console_expect(console, FIRST_FRAME);
    play(console, "k");
    console_type(console, "\003");
    finish(console, 0);
    assert_saved_run_is("ljhk");
}

static void the_screen_is_what_keys_prints(void **state)
{
    struct console *console = start((struct console_spec){0});

    (void)state;
    console_type(console, "llj?");
    console_expect(console, program_run(GAME, "--keys", "llj?").out);
    console_type(console, "\033");
    console_expect(console, program_run(GAME, "--keys", "llj?<Esc>").out);
    quit(console);
}

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

static void every_terminal_and_size_plays_the_same_game(void **state)
{
    const struct {
        struct console_spec spec;
        int colors;
        bool is_ascii;
    } cases[] = {
        {{.env = WORDS("TERM=xterm-256color", "COLORFGBG=0;15"), 200, 60}, 256, false},
        {{.env = WORDS("TERM=tmux-256color", "NO_COLOR=1"), 40, 20}, 0, false},
        {{.env = WORDS("TERM=screen", "LC_ALL=C"), 100, 30}, 8, true},
        {{.env = WORDS("TERM=linux", "LC_ALL=xx_XX.UTF-8")}, 8, false},
        {{.env = WORDS("TERM=vt100", "COLORTERM=truecolor")}, 0, true},
        {{.env = WORDS("TERM=vte-256color")}, 256, false},
        {{.env = WORDS("TERM=xterm-ghostty-unheard-of")}, 256, false},
        {{.env = WORDS("TERM=xterm-kitty-unheard-of", "COLORTERM=truecolor")}, CONSOLE_RGB, false},
        {{.env = WORDS("TERM=xterm-direct")}, CONSOLE_RGB, false},
        {{.env = WORDS("TERM=xterm", "COLORTERM=truecolor")}, CONSOLE_RGB, false},
        {{.env = WORDS("TERM=xterm", "COLORTERM=24bit", "NO_COLOR=1")}, 0, false},
        {{.env = WORDS("TERM=screen", "COLORTERM=truecolor", "STY=1.pts")}, 8, false},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct console *console = start(cases[i].spec);

        play(console, "hhj\033[6~\033[1~9");

        int highest = console_highest_color(console);
        assert_int_equal(highest < 0   ? 0
                         : highest < 8 ? 8
                                       : max_int(highest, 256),
                         cases[i].colors);
        assert_int_equal(is_ascii(console_screen(console)), cases[i].is_ascii);
        quit(console);
        assert_saved_run_is("hhjnyu");
    }
}

static void an_unknown_terminal_is_an_xterm_with_one_notice(void **state)
{
    (void)state;
    for (int has_rgb = 0; has_rgb < 2; has_rgb++) {
        struct console *console = start((struct console_spec){
            .env = WORDS("TERM=xterm-unheard-of", has_rgb ? "COLORTERM=truecolor" : "COLORTERM=")});

        console_type(console, "llj?");
        console_expect(console, program_run(GAME, "--keys", "llj?").out);
        console_type(console, "\003");
        assert_int_equal(console_wait(console), 0);
        console_expect(console, "saved");

        const char *notice = strstr(console_screen(console), "entry for 'xterm-unheard-of'");
        assert_non_null(notice);
        assert_lacks(notice, "terminfo");
        assert_true(console_is_restored(console));
        console_close(console);
    }
}

static void keys_of_another_layout_get_a_hint(void **state)
{
    (void)state;
    for (const char *const *key = WORDS("ц", "ф", "ы", "в", "ς", "ש", "ㅈ"); *key; key++)
        assert_contains(program_run(GAME, "--keys", *key).out, "keyboard layout");
    assert_lacks(program_run(GAME, "--keys", "é<F9>").out, "layout");
    assert_lacks(program_run(GAME, "--wizard", "--keys", "&ц").out, "layout");
}

static void a_stopped_terminal_cannot_hold_up_the_end(void **state)
{
    struct termios modes;

    (void)state;
    for (int is_drawing = 0; is_drawing < 2; is_drawing++) {
        struct console *console = start((struct console_spec){0});

        play(console, "..");
        assert_int_equal(tcflow(console->slave, TCOOFF), 0);
        if (is_drawing) {
            console_type(console, "\014");
            console_read(console, 300);
        }
        kill(console->pid, SIGTERM);
        assert_int_equal(console_wait(console), 0);
        assert_true(tcgetattr(console->slave, &modes) == 0 && modes.c_lflag & ICANON);
        console_close(console);
        assert_saved_run_is("..");
    }
}

static void bad_input_leaves_the_screen_alone(void **state)
{
    const struct console_spec specs[] = {
        {WORDS(GAME), .env = WORDS("TERM=unknown")},
        {WORDS(GAME), .env = WORDS("TERM=dumb-unheard-of")},
        {WORDS(GAME), .env = WORDS("TERM=dumb")},
        {WORDS(GAME), .env = WORDS("TERM=")},
        {.args = WORDS(GAME, "--pc", "999,1")},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(specs); i++) {
        struct console *console = console_open(&specs[i]);

        assert_int_equal(console_wait(console), 1);
        console_expect(console, specs[i].env ? "dungeon: TERM" : "off the map");
        assert_in_range(console->bytes_read, 1, 160);
        console_close(console);
    }
}

static void signals_save_and_restore(void **state)
{
    static const int SIGNALS[] = {SIGTERM, SIGINT, SIGHUP};

    (void)state;
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        struct console *console = start((struct console_spec){0});

        play(console, "..");
        kill(console->pid, SIGNALS[i]);
        finish(console, 0);
        assert_saved_run_is("..");
    }
}

static void a_crash_restores_the_terminal(void **state)
{
    struct console *console = start((struct console_spec){0});

    (void)state;
    kill(console->pid, SIGABRT);
    finish(console, -SIGABRT);
}

static void closing_the_terminal_saves(void **state)
{
    struct console *console = start((struct console_spec){0});

    (void)state;
    play(console, "...");
    console_hang_up(console);
    assert_int_equal(console_wait(console), 0);
    console_close(console);
    assert_saved_run_is("...");
}

static void ctrl_z_gives_the_terminal_back_for_a_while(void **state)
{
    struct console *console = start((struct console_spec){0});

    (void)state;
    for (int round = 0; round < 2; round++) {
        console_type(console, "\032");
        assert_int_equal(console_wait(console), -SIGTSTP);
        assert_true(console_is_restored(console));
        kill(console->pid, SIGCONT);
        console_expect(console, FIRST_FRAME);
        assert_true(console->reports_mouse);
    }
    play(console, ".");
    quit(console);
    assert_saved_run_is(".");
}

static void pasted_text_and_unknown_sequences_do_nothing(void **state)
{
    struct console *console = start((struct console_spec){0});

    (void)state;
    console_type(console, "\033[200~hjkl q\r\033[201~\033[5;5;5z\033]52;c;aGpr\a");
    console_expect(console, "Pasted text is ignored");
    play(console, ".");
    quit(console);
    assert_saved_run_is(".");
}

static void the_editor_has_the_terminal_until_it_ends(void **state)
{
    const char *repo = sandbox_repo();
    const char *editor =
        sandbox_script(sandbox_folder(), "vi", "echo \"editing $TERMINFO_DIRS$1\"; read reply");

    (void)state;
    sandbox_write(repo, "a.c", sandbox_code("walk", 40));
    sandbox_commit(repo);

    struct console *console = start((struct console_spec){
        WORDS("-C", repo, "--seed", "7"),
        .env = WORDS(sandbox_text("EDITOR=%s", editor), "COLORTERM=truecolor")});
    console_type(console, "E");
    console_expect(console, "editing +");
    assert_true(console_is_restored(console));
    console_type(console, "\r");
    console_expect(console, FIRST_FRAME);
    quit(console);
    assert_string_equal(
        program_field(program_run("-C", repo, "--load", "--keys=", "--json").out, "turn"), "0");
}

static void any_size_is_survived(void **state)
{
    struct console *console = start((struct console_spec){0});
    struct rng rng = rng_stream(1, "sizes", 0);

    (void)state;
    play(console, "l");
    for (int i = 0; i < 40; i++) {
        int width = rng_between(&rng, 2, 150);

        console_resize(console, width, rng_between(&rng, 2, 50));
        assert_true(console_read(console, 60000));
    }
    console_resize(console, 80, 24);
    console_type(console, "\014\003");
    finish(console, 0);
    assert_saved_run_is("l");
}

static void a_tap_moves_the_player(void **state)
{
    struct console *console = start((struct console_spec){0});
    const char *screen = program_run(GAME, "--keys=").out;
    struct point at = {1, 1};

    (void)state;
    for (uint32_t glyph; (glyph = text_next(&screen)) != '@';)
        at = glyph == '\n' ? (struct point){1, at.y + 1} : (struct point){at.x + 1, at.y};
    play(console, sandbox_text("\033[<0;%d;%dM\033[<0;%d;%dm", at.x + 1, at.y, at.x + 1, at.y));
    quit(console);
    assert_saved_run_is("l");
}

/* As from a trackpad, or over ssh. The release means nothing, and must not hold up the frame. */
static void a_right_click_that_comes_with_its_release_is_drawn(void **state)
{
    struct console *console = start((struct console_spec){0});

    (void)state;
    play(console, ".");
    console_type(console, "\033[<2;20;7M\033[<2;20;7m");
    console_expect(console, "stop looking");
    console_close(console);
}

static void the_menu_starts_and_abandons_runs(void **state)
{
    const char *repo = sandbox_repo();
    const char *save = sandbox_text("%s/save", sandbox_folder());

    (void)state;
    sandbox_write(repo, "a.c", sandbox_code("walk", 40));
    sandbox_commit(repo);
    program_run(GAME, "--save", save, "--keys", "..");

    struct printout anew = program_run("-C", repo, "--load", save, "--keys", "<Esc>nc", "--json");
    assert_string_equal(anew.out, program_run("-C", repo, "--keys=", "--json").out);

    struct console *console = start((struct console_spec){0});
    console_type(console, "\033");
    console_expect(console, "Abandon");
    console_type(console, "Ay");
    console_expect_gone(console, FIRST_FRAME);
    console_type(console, "\003");
    finish(console, 0);
    assert_int_equal(program_run("--no-repo", "--load").status, 1);
}

static void a_replay_plays_pauses_and_seeks(void **state)
{
    const char *replay = sandbox_text("%s/replay", sandbox_folder());

    (void)state;
    program_run(GAME, "--record", replay, "--keys", "l.h");
    assert_contains(program_run("replay", replay, "--keys", "<Right><Right><Left>").out, "1/3");

    struct console *console = start((struct console_spec){.args = WORDS("replay", replay)});
    console_expect(console, "3/3");
    console_type(console, "\033[D");
    console_expect(console, "Paused");
    console_expect(console, "2/3");
    console_type(console, "\033[H");
    console_expect(console, "0/3");
    console_type(console, "q");
    finish(console, 0);
}

static void a_slow_survey_and_a_long_batch_show_progress(void **state)
{
    const char *repo = sandbox_repo(), *bin = sandbox_folder();

    (void)state;
    program_new_home();
    sandbox_write(repo, "main.c", sandbox_code("step", 20));
    sandbox_commit(repo);

    /* A git that is late to list the tree, and does not end until it is let go. */
    sandbox_script(bin, "git",
                   "PATH=${PATH#*:}\n"
                   "case \"$*\" in *ls-tree*) ;; *) exec git \"$@\" ;; esac\n"
                   "sleep 0.3 && git \"$@\" && until [ -e \"$0.go\" ]; do sleep 0.1; done");

    struct console *console = console_open(&(struct console_spec){
        WORDS("-C", repo), .env = WORDS(sandbox_text("PATH=%s:%s", bin, getenv("PATH")))});
    console_expect(console, "Surveying the repository: 1 file");
    sandbox_write(bin, "git.go", "");
    console_expect(console, FIRST_FRAME);
    quit(console);

    console = console_run("bot", "--no-repo", "--games", "100000");
    console_expect(console, " of 100000 games");
    console_close(console);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pale_terminal_gets_the_light_theme),
        cmocka_unit_test(start_move_resize_quit_and_continue),
        cmocka_unit_test(the_screen_is_what_keys_prints),
        cmocka_unit_test(every_terminal_and_size_plays_the_same_game),
        cmocka_unit_test(an_unknown_terminal_is_an_xterm_with_one_notice),
        cmocka_unit_test(keys_of_another_layout_get_a_hint),
        cmocka_unit_test(a_stopped_terminal_cannot_hold_up_the_end),
        cmocka_unit_test(bad_input_leaves_the_screen_alone),
        cmocka_unit_test(signals_save_and_restore),
        cmocka_unit_test(a_crash_restores_the_terminal),
        cmocka_unit_test(closing_the_terminal_saves),
        cmocka_unit_test(ctrl_z_gives_the_terminal_back_for_a_while),
        cmocka_unit_test(pasted_text_and_unknown_sequences_do_nothing),
        cmocka_unit_test(the_editor_has_the_terminal_until_it_ends),
        cmocka_unit_test(any_size_is_survived),
        cmocka_unit_test(a_tap_moves_the_player),
        cmocka_unit_test(a_right_click_that_comes_with_its_release_is_drawn),
        cmocka_unit_test(the_menu_starts_and_abandons_runs),
        cmocka_unit_test(a_replay_plays_pauses_and_seeks),
        cmocka_unit_test(a_slow_survey_and_a_long_batch_show_progress),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
