// The host's end of the line.

#define BEAT_MS 250
#define BEAT_TEXT "250"
#define MAX_LINE 65536

struct command {
  int is_end;
  long long milliseconds;
  const char *text;
};

static struct iovec part(const void *bytes, size_t size) {
  struct iovec result = {(void *)bytes, size};
  return result;
}

/** Safe in a signal handler. */
static void send_mark(const char *kind, const char *detail) {
  struct iovec parts[] = {
      part("\0rps:", 5), part(kind, strlen(kind)), part(" ", 1), part(detail, strlen(detail) + 1)};
  if (writev(STDOUT_FILENO, parts, 4) < 0) _exit(1);
}

/** Only one command is sent at a time. An answer's text keeps its newline. */
static struct command receive(void) {
  static char line[MAX_LINE];
  size_t size = 0;
  while (size == 0 || line[size - 1] != '\n') {
    struct iovec room = part(line + size, sizeof line - 1 - size);
    ssize_t more = readv(STDIN_FILENO, &room, 1);
    if (more <= 0) _exit(0);
    size += (size_t)more;
  }
  line[size] = '\0';
  char *rest = line + strcspn(line, " ");
  long long milliseconds = strtoll(rest, &rest, 10);
  struct command command = {line[0] == 'e', milliseconds, rest + 1};
  return command;
}

static void flush_file(FILE *file) {
  static int (*real)(FILE *);
  if (!real) real = (int (*)(FILE *))dlsym(RTLD_NEXT, "fflush");
  real(file);
}

/** After all that the program has printed. */
static void mark(const char *kind, const char *detail) {
  flush_file(stdout);
  send_mark(kind, detail);
}
