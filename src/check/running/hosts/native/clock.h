// A clock that can be set, and that skips pauses.

#define MILLISECOND 1000000LL
#define SECOND (1000 * MILLISECOND)

static long long clock_offset;
static long long clock_start;

static long long real_nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * SECOND + now.tv_nsec;
}

static void set_clock(long long milliseconds) {
  clock_start = milliseconds * MILLISECOND;
  clock_offset = clock_start - real_nanoseconds();
}

static int skip(long long duration) {
  clock_offset += duration;
  return 0;
}

/** Each look at the clock moves it on, so that a loop that watches it soon ends. */
static long long clock_now(void) {
  skip(MILLISECOND);
  return real_nanoseconds() + clock_offset;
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
