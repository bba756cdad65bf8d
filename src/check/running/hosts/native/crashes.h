// Keeps what a program printed before it crashed, and the library's complaint apart from it.

/** A fault this far past the stack's limit is still an overflow, by one large frame. */
#define LARGE_FRAME (1 << 20)

static char *stack_top;

__attribute__((noreturn)) static void crash(const char *kind, const char *log) {
  report(kind, log);
  _exit(1);
}

static int is_overflow(const char *address) {
  struct rlimit limit;
  getrlimit(RLIMIT_STACK, &limit);
  return address < stack_top && (rlim_t)(stack_top - address) < limit.rlim_cur + LARGE_FRAME;
}

static void on_fault(int number, siginfo_t *fault, void *context) {
  (void)context;
  int is_memory = number == SIGSEGV || number == SIGBUS;
  if (is_memory && is_overflow((char *)fault->si_addr)) crash("too-deep", "Stack overflow");
  // Few programs check what `malloc` returns.
  if (errno == ENOMEM) crash("crashed", "out of memory");
  crash("crashed", strsignal(number));
}

static void handle(int number, void (*handler)(int, siginfo_t *, void *)) {
  struct sigaction action;
  memset(&action, 0, sizeof action);
  action.sa_sigaction = handler;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
  sigaction(number, &action, NULL);
}

static void catch_crashes(void) {
  static char spare[1 << 17];
  const int faults[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP};
  stack_t stack;
  memset(&stack, 0, sizeof stack);
  stack.ss_sp = spare;
  stack.ss_size = sizeof spare;
  sigaltstack(&stack, NULL);
  stack_top = (char *)__builtin_frame_address(0);
  for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) handle(faults[i], on_fault);
}

__attribute__((noreturn)) static void fail_assertion(const char *condition, const char *file, int line) {
  char log[1000];
  snprintf(log, sizeof log, "%s:%d: assertion failed: %s", file, line, condition);
  crash("crashed", log);
}

#ifdef __APPLE__
STAND_IN void __assert_rtn(const char *function, const char *file, int line, const char *condition) {
#else
STAND_IN void __assert_fail(const char *condition, const char *file, unsigned line,
                            const char *function) NO_THROW {
#endif
  (void)function;
  fail_assertion(condition, file, (int)line);
}
