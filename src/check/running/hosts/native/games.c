// Linked into a student's program, to run it again and again. It forks before `main`, and speaks
// the protocol that host.ts describes. It is both C and C++.
//
// A student may call a function `read` or `wait`, so the host keeps to rarer names, and each of
// its stand-ins is weak.

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>
#ifdef __linux__
#include <sys/personality.h>
#include <sys/syscall.h>
#endif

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

/** The library's own function, which a stand-in hides. */
#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

#include "channel.h"
#include "entropy.h"
#include "clock.h"
#include "console.h"
#include "wide.h"
#include "crashes.h"

/** More of the stack than the host has used. */
#define HOST_STACK_BYTES 8192

/** A variable that is never set often holds part of an address, which must be the same each time. */
static void fix_addresses(void) {
#ifdef __linux__
  char *arguments[] = {program_invocation_name, NULL};
  long flags = syscall(SYS_personality, 0xffffffff);
  syscall(SYS_personality, flags | ADDR_NO_RANDOMIZE);
  // The change takes effect in a new image. A container may refuse it.
  if (syscall(SYS_personality, 0xffffffff) != flags) execv(arguments[0], arguments);
#endif
}

/** Nor may such a variable hold what the host left there after earlier games. */
static void wipe_stack(void) {
  volatile char used[HOST_STACK_BYTES];
  for (size_t i = 0; i < sizeof used; i++) used[i] = 0;
}

static void heartbeat(int number, siginfo_t *details, void *context) {
  (void)number, (void)details, (void)context;
  send_message("cpu", HEARTBEAT_TEXT);
}

static void begin_game(void) {
  struct itimerval interval = {{0, HEARTBEAT_MS * 1000}, {0, HEARTBEAT_MS * 1000}};
  handle(SIGPROF, heartbeat);
  setitimer(ITIMER_PROF, &interval, NULL);
  open_console();
  catch_crashes();
  wipe_stack();
}

static void wait_for_game(pid_t game) {
  int status = 0;
  struct rusage usage;
  char text[32];
  if (game < 0 || wait4(game, &status, 0, &usage) < 0) _exit(1);
  // This goes unheard if the game has already said how it stopped.
  if (WIFSIGNALED(status)) send_message("crashed", strsignal(WTERMSIG(status)));
  else send_message("exited", "");
  // The game has reported its whole heartbeats itself.
  long seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec;
  long microseconds = seconds * 1000000 + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
  snprintf(text, sizeof text, "%f", microseconds % (HEARTBEAT_MS * 1000) / 1000.0);
  send_message("cpu", text);
}

/** Returns only in a new process, which goes on to `main`. */
static void serve(void) {
  fix_addresses();
  open_channel();
  for (;;) {
    send_message("ready", "");
    long long milliseconds = receive().milliseconds;
    set_clock(milliseconds);
    seed_entropy(milliseconds);
    pid_t game = fork();
    if (game == 0) break;
    wait_for_game(game);
  }
  begin_game();
}

#ifndef __cplusplus
__attribute__((constructor(101))) static void host(void) {
  serve();
}
#endif
