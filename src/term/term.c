#include "term/term.h"

#include <curses.h>
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "builtin.h"
#include "paint.h"
#include "probe.h"
#include "term/decoder.h"
#include "term/signals.h"

/* Bracketed paste, and reports of mouse buttons in SGR form. Terminals without them ignore these.
 */
#define PASTE_ON "\033[?2004h"
#define MOUSE_ON "\033[?1000h\033[?1006h"
#define MODES_OFF "\033[?1006l\033[?1000l\033[?2004l"

/* The answer, if there is one, comes as input: nothing waits for it. */
#define ASK_BACKGROUND "\033]11;?\a"

enum { MAX_SIDE = 1000, CONTROL_L = 12 };

struct term {
    SCREEN *screen;
    bool knows_modes;
    bool uses_mouse;
    bool needs_redraw;
    bool is_gone;
    struct canvas shown;
    struct decoder decoder;
};

/* How to give the terminal back without curses, which a signal handler cannot call. */
static struct {
    volatile sig_atomic_t is_needed;
    struct termios modes;
    char bytes[256];
} rescue;

static void send_text(const char *text)
{
    (void)!write(STDOUT_FILENO, text, strlen(text));
}

static void rescue_terminal(void)
{
    if (!rescue.is_needed)
        return;
    send_text(rescue.bytes);
    tcsetattr(STDIN_FILENO, TCSANOW, &rescue.modes);
}

/* A terminfo string, or "" if the terminal lacks it. */
static const char *capability(const char *name)
{
    const char *text = tigetstr(name);

    return text ? text : "";
}

static void prepare_rescue(const struct term *term)
{
    const char *plain = capability("sgr0");

    /* "$<" starts a delay, which only curses can read. */
    snprintf(rescue.bytes, sizeof rescue.bytes, "%s%.*s%s%s", term->knows_modes ? MODES_OFF : "",
             (int)strcspn(plain, "$"), plain, capability("cnorm"), capability("rmcup"));
    signals_on_crash(rescue_terminal);
}

static int64_t now_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Follows the window's size, and has the next frame painted whole. */
static void start_afresh(struct term *term)
{
    struct winsize size;

    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(min_int(size.ws_row, MAX_SIDE), min_int(size.ws_col, MAX_SIDE));
    canvas_free(&term->shown);
    clearok(curscr, TRUE);
}

static void take_terminal(struct term *term)
{
    signals_catch_suspend(true);
    reset_prog_mode();
    rescue.is_needed = true;
    if (term->knows_modes)
        send_text(term->uses_mouse ? PASTE_ON MOUSE_ON : PASTE_ON);
    start_afresh(term);
}

/* Ctrl-S would freeze the game with no sign of why. */
static void disable_flow_control(void)
{
    struct termios modes;

    if (tcgetattr(STDIN_FILENO, &modes) != 0)
        return;
    modes.c_iflag &= ~(tcflag_t)IXON;
    modes.c_lflag &= ~(tcflag_t)IEXTEN;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

struct term *term_open(bool uses_mouse, struct error *error)
{
    /* Curses leaves alone the signals that already have handlers. */
    signals_catch();
    signals_catch_suspend(true);
    tcgetattr(STDIN_FILENO, &rescue.modes);

    SCREEN *screen = newterm(probe_entry(), stdout, stdin);
    builtin_withdraw();
    if (!screen) {
        error_set(error, "cannot set up the terminal; check TERM, or play with --text");
        return NULL;
    }

    /* Until it has been ended and resumed, curses makes a system call of each move of the cursor.
     */
    endwin();
    doupdate();

    struct term *term = memory_new(1, sizeof *term);
    term->screen = screen;
    term->uses_mouse = uses_mouse;
    term->knows_modes = text_starts_with(capability("cup"), "\033[");
    prepare_rescue(term);
    paint_prepare();
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    disable_flow_control();
    def_prog_mode();
    take_terminal(term);
    if (term->knows_modes && COLORS >= 256)
        send_text(ASK_BACKGROUND);
    return term;
}

void term_release(struct term *term)
{
    if (!rescue.is_needed)
        return;
    if (term->knows_modes)
        send_text(MODES_OFF);
    endwin();
    if (!isatty(STDOUT_FILENO)) /* it stalled and was dropped, and curses sets modes through it */
        tcsetattr(STDIN_FILENO, TCSANOW, &rescue.modes);
    rescue.is_needed = false;
    signals_catch_suspend(false);
}

void term_reclaim(struct term *term)
{
    /* A job that is killed while stopped runs on in the background, and must keep off the screen.
     */
    if (signals_say_leave())
        return;
    take_terminal(term);
    term->needs_redraw = true;
}

void term_suspend(struct term *term)
{
    term_release(term);
    raise(SIGTSTP);
    term_reclaim(term);
}

void term_close(struct term *term)
{
    term_release(term);
    delscreen(term->screen);
    canvas_free(&term->shown);
    free(term);
}

struct point term_size(const struct term *term)
{
    (void)term;
    return (struct point){COLS, LINES};
}

void term_draw(struct term *term, const struct canvas *canvas)
{
    if (rescue.is_needed && !term->is_gone)
        paint_canvas(canvas, &term->shown);
}

static void read_bytes(struct term *term)
{
    char bytes[DECODER_CAPACITY];
    ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);

    if (size > 0)
        decoder_feed(&term->decoder, bytes, (size_t)size, now_ms());
    else if (size == 0 || (errno != EINTR && errno != EAGAIN))
        term->is_gone = true;
}

/* TERM_TIMEOUT if nothing has happened that the caller has not heard of. */
static enum term_event next_event(struct term *term, struct input *input)
{
    if (term->is_gone || signals_say_leave())
        return TERM_LEAVE;
    if (term->needs_redraw) {
        term->needs_redraw = false;
        return TERM_REDRAW;
    }
    if (decoder_next(&term->decoder, input)) {
        if (input->kind == INPUT_KEY && input->key == CONTROL_L)
            start_afresh(term);
        return TERM_INPUT;
    }
    if (term->decoder.dropped_paste) {
        term->decoder.dropped_paste = false;
        return TERM_PASTE;
    }
    return TERM_TIMEOUT;
}

enum term_event term_wait(struct term *term, int timeout_ms, struct input *input)
{
    bool had_input = term_has_input(term);
    enum term_event event = next_event(term, input);
    bool holds_esc = decoder_holds_esc(&term->decoder);

    /* A frame may have been skipped for bytes that came to nothing, such as a button's release. */
    if (event != TERM_TIMEOUT || (had_input && !holds_esc))
        return event;
    switch (signals_wait(holds_esc ? DECODER_ESC_MS : timeout_ms)) {
    case WAKE_TIMEOUT:
        if (!holds_esc)
            return TERM_TIMEOUT;
        *input = decoder_take_esc(&term->decoder);
        return TERM_INPUT;
    case WAKE_INPUT:
        read_bytes(term);
        return next_event(term, input);
    case WAKE_SUSPEND:
        return TERM_SUSPEND;
    case WAKE_CONTINUED:
        term_reclaim(term);
        return next_event(term, input);
    case WAKE_RESIZED:
        start_afresh(term);
        return TERM_REDRAW;
    case WAKE_LEAVE:
        break;
    }
    return TERM_LEAVE;
}

bool term_has_input(const struct term *term)
{
    return decoder_has_bytes(&term->decoder);
}
