// A virtual clock. Only answers, pauses and looks at it move it on.

#define MILLISECOND 1000000LL
#define SECOND (1000 * MILLISECOND)

/** Nanoseconds since 1970. */
static long long clock_time;
static long long clock_start;
static __thread int is_main_thread;

static void set_clock(long long milliseconds) {
  clock_time = clock_start = milliseconds * MILLISECOND;
  is_main_thread = 1;
}

/** A second thread really pauses, or a time limit on it would be up at once. */
static int skip(long long duration) {
  struct timespec pause = {(time_t)(duration / SECOND), (long)(duration % SECOND)};
  if (is_main_thread) clock_time += duration;
  else REAL(nanosleep)(&pause, NULL);
  return 0;
}

/**
 * Each look takes about 1 ms, so that a loop that watches the clock soon ends. The exact time
 * varies, as a program may take its last digits for a random number.
 */
static long long clock_now(void) {
  clock_time += MILLISECOND / 2 + scramble(clock_time) % MILLISECOND;
  return clock_time;
}

STAND_IN int clock_gettime(clockid_t which, struct timespec *result) NO_THROW {
  long long now = clock_now();
  (void)which;
  result->tv_sec = now / SECOND;
  result->tv_nsec = now % SECOND;
  return 0;
}

STAND_IN int timespec_get(struct timespec *result, int base) NO_THROW {
  clock_gettime(CLOCK_REALTIME, result);
  return base;
}

STAND_IN time_t time(time_t *result) NO_THROW {
  time_t seconds = clock_now() / SECOND;
  if (result) *result = seconds;
  return seconds;
}

STAND_IN int gettimeofday(struct timeval *result, void *zone) NO_THROW {
  long long now = clock_now();
  (void)zone;
  result->tv_sec = now / SECOND;
  result->tv_usec = now % SECOND / 1000;
  return 0;
}

STAND_IN clock_t clock(void) NO_THROW {
  return (clock_now() - clock_start) / (SECOND / CLOCKS_PER_SEC);
}

STAND_IN unsigned sleep(unsigned seconds) {
  return skip(seconds * SECOND);
}

STAND_IN int usleep(useconds_t microseconds) {
  return skip(microseconds * 1000LL);
}

STAND_IN int nanosleep(const struct timespec *duration, struct timespec *left) {
  (void)left;
  return skip(duration->tv_sec * SECOND + duration->tv_nsec);
}

STAND_IN void Sleep(unsigned long milliseconds) {
  skip(milliseconds * MILLISECOND);
}

STAND_IN unsigned long GetTickCount(void) {
  return clock_now() / MILLISECOND;
}
