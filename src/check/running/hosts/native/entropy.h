// Seeded stand-ins for the system's entropy. `rand` and the other generators are left as they are.

/** Above any real id, so that a program that signals itself cannot hit another process. */
#define FIRST_PID (1 << 30)

static uint64_t entropy_state;
static pid_t seeded_pid;

/** The output function of SplitMix64. */
static uint64_t scramble(uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

static uint64_t next_entropy(void) {
  entropy_state += 0x9e3779b97f4a7c15;
  return scramble(entropy_state);
}

static void seed_entropy(long long seed) {
  entropy_state = (uint64_t)seed;
  seeded_pid = FIRST_PID + next_entropy() % FIRST_PID;
}

static ssize_t fill_with_entropy(void *buffer, size_t size) {
  for (size_t i = 0; i < size; i++) ((unsigned char *)buffer)[i] = (unsigned char)next_entropy();
  return (ssize_t)size;
}

static int is_same_device(const struct stat *file, const char *path) {
  struct stat device;
  return stat(path, &device) == 0 && device.st_rdev == file->st_rdev;
}

static int is_random_device(int descriptor) {
  struct stat file;
  if (fstat(descriptor, &file) != 0 || !S_ISCHR(file.st_mode)) return 0;
  return is_same_device(&file, "/dev/urandom") || is_same_device(&file, "/dev/random");
}

STAND_IN size_t fread(void *buffer, size_t size, size_t count, FILE *file) {
  if (!is_random_device(fileno(file))) return REAL(fread)(buffer, size, count, file);
  fill_with_entropy(buffer, size * count);
  return count;
}

STAND_IN pid_t getpid(void) NO_THROW {
  return seeded_pid;
}

STAND_IN ssize_t getrandom(void *buffer, size_t size, unsigned flags) {
  (void)flags;
  return fill_with_entropy(buffer, size);
}

STAND_IN int getentropy(void *buffer, size_t size) {
  fill_with_entropy(buffer, size);
  return 0;
}

STAND_IN uint32_t arc4random(void) NO_THROW {
  return (uint32_t)next_entropy();
}

STAND_IN uint32_t arc4random_uniform(uint32_t bound) NO_THROW {
  return bound ? next_entropy() % bound : 0;
}

STAND_IN void arc4random_buf(void *buffer, size_t size) NO_THROW {
  fill_with_entropy(buffer, size);
}
