// Linked into a student's program, to run it again and again. It forks before `main`, and speaks
// the line that host.ts describes. It is both C and C++.
//
// A student may call a function `read` or `wait`, so the host keeps to rarer names, and each of
// its stand-ins is weak.

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#ifdef __cplusplus
#define STAND_IN extern "C" __attribute__((weak))
#else
#define STAND_IN __attribute__((weak))
#endif

// A definition must match glibc's declaration.
#if defined(__cplusplus) && defined(__GLIBC__)
#define NO_THROW noexcept
#else
#define NO_THROW
#endif

#include "channel.h"
#include "clock.h"
#include "console.h"
#include "crashes.h"

static void beat(int number, siginfo_t *details, void *context) {
  (void)number, (void)details, (void)context;
  send_mark("cpu", BEAT_TEXT);
}

static void begin_game(void) {
  struct itimerval beats = {{0, BEAT_MS * 1000}, {0, BEAT_MS * 1000}};
  handle(SIGPROF, beat);
  setitimer(ITIMER_PROF, &beats, NULL);
  open_console();
  catch_crashes();
}

/** The game has reported its whole beats itself. */
static void report_rest(const struct rusage *usage) {
  long seconds = usage->ru_utime.tv_sec + usage->ru_stime.tv_sec;
  long microseconds = seconds * 1000000 + usage->ru_utime.tv_usec + usage->ru_stime.tv_usec;
  char text[32];
  snprintf(text, sizeof text, "%f", microseconds % (BEAT_MS * 1000) / 1000.0);
  send_mark("cpu", text);
}

/** Returns only in a new process, which goes on to `main`. */
static void serve(void) {
  for (;;) {
    int status = 0;
    struct rusage usage;
    send_mark("ready", "");
    set_clock(receive().milliseconds);
    pid_t game = fork();
    if (game == 0) break;
    if (game < 0 || wait4(game, &status, 0, &usage) < 0) _exit(1);
    // This goes unheard if the game has already said how it stopped.
    if (WIFSIGNALED(status)) send_mark("crashed", strsignal(WTERMSIG(status)));
    else send_mark("exited", "");
    report_rest(&usage);
  }
  begin_game();
}

#ifndef __cplusplus
__attribute__((constructor(101))) static void host(void) {
  serve();
}
#endif
