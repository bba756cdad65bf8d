/* Linked into each C and C++ bot. One that uses the NULL from a failed malloc is told the cause. */

#include <errno.h>
#include <signal.h>
#include <stdio.h>

static void explain(int number) {
  if (errno == ENOMEM) fputs("The bot ran out of memory.\n", stderr);
  signal(number, SIG_DFL);
  raise(number);
}

__attribute__((constructor)) static void watch_for_crash(void) { signal(SIGSEGV, explain); }
