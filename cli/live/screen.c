#include "cli/live/screen.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/text.h"

// The second screen, without a cursor and without wrapping; and the way back.
#define ENTER "\033[?1049h\033[?25l\033[?7l"
#define LEAVE "\033[m\033[?7h\033[?25h\033[?1049l"

static struct termios original_mode;
static bool has_keyboard;
static volatile sig_atomic_t is_open, needs_drawing;

bool screen_is_available(void)
{
    const char *terminal = getenv("TERM");

    return isatty(STDOUT_FILENO) && terminal && *terminal && !text_equals(terminal, "dumb");
}

// Safe in a signal handler. A terminal that takes nothing more needs no restoring.
static void send_control(const char *text)
{
    ssize_t written UNUSED = write(STDOUT_FILENO, text, strlen(text));
}

static void borrow(void)
{
    struct termios mode = original_mode;

    mode.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    if (has_keyboard)
        tcsetattr(STDIN_FILENO, TCSANOW, &mode);
    send_control(ENTER);
}

static void give_back(void)
{
    send_control(LEAVE);
    if (has_keyboard)
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &original_mode);
}

// Lets the signal do what it would have done. Only a stop comes back from that.
static void yield_to_signal(int number)
{
    int error = errno;
    struct sigaction ours;
    sigset_t only;

    if (is_open)
        give_back();
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    sigemptyset(&only);
    sigaddset(&only, number);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
    sigaction(number, &ours, NULL);
    if (is_open)
        borrow();
    needs_drawing = true;
    errno = error;
}

static void notice_new_size(int number UNUSED)
{
    needs_drawing = true;
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction before;

    if (sigaction(number, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
}

void screen_open(void)
{
    static const int interruptions[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};

    // The message of a failure then comes out after the exit handlers, and stays in sight.
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
    atexit(screen_close);
    has_keyboard = tcgetattr(STDIN_FILENO, &original_mode) == 0;
    for (size_t i = 0; i < COUNT_OF(interruptions); i++)
        handle(interruptions[i], yield_to_signal);
    handle(SIGWINCH, notice_new_size);
    is_open = true;
    borrow();
}

void screen_close(void)
{
    if (is_open)
        give_back();
    is_open = false;
}

ScreenSize screen_size(void)
{
    struct winsize size;

    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_row || !size.ws_col)
        return (ScreenSize){24, 80};
    return (ScreenSize){size.ws_row, size.ws_col};
}

// Writing over the old lines does not flicker, as clearing the screen would.
void screen_show(const char *text)
{
    int rows = screen_size().rows;

    for (int row = 1; row <= rows; row++) {
        int length = (int)strcspn(text, "\n");
        printf("\033[%d;1H\033[K%.*s", row, length, text);
        text += length + (text[length] != '\0');
    }
    fflush(stdout);
}

int screen_await_key(double seconds)
{
    static bool has_input_ended;
    struct pollfd keyboard = {has_keyboard && !has_input_ended ? STDIN_FILENO : -1, POLLIN, 0};
    int ready = needs_drawing ? -1 : poll(&keyboard, 1, seconds > 0 ? (int)(seconds * 1000) : 0);
    unsigned char key;

    needs_drawing = false;
    if (ready <= 0)
        return ready ? SCREEN_NEEDS_DRAWING : SCREEN_TIMEOUT;
    has_input_ended = read(STDIN_FILENO, &key, 1) != 1;
    return has_input_ended ? SCREEN_NEEDS_DRAWING : key;
}
