// The host's end of the pipes that host.ts describes.

#define HEARTBEAT_MS 250
#define HEARTBEAT_TEXT "250"
#define MAX_LINE 65536

struct command {
  int is_end;
  long long milliseconds;
  const char *text;
};

static int commands;

/** Whatever reads descriptor 0 behind our back gets an error, and not our commands. */
static void open_channel(void) {
  commands = fcntl(STDIN_FILENO, F_DUPFD, 0);
  dup2(fileno(fopen("/dev/null", "w")), STDIN_FILENO);
}

static struct iovec part(const void *bytes, size_t size) {
  struct iovec result = {(void *)bytes, size};
  return result;
}

/** Safe in a signal handler. */
static void send_message(const char *kind, const char *detail) {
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
    ssize_t more = readv(commands, &room, 1);
    if (more <= 0) _exit(0);
    size += (size_t)more;
  }
  line[size] = '\0';
  char *rest = line + strcspn(line, " ");
  long long milliseconds = strtoll(rest, &rest, 10);
  struct command command = {line[0] == 'e', milliseconds, rest + 1};
  return command;
}

/** After all that the program has printed. */
static void report(const char *kind, const char *detail) {
  REAL(fflush)(stdout);
  send_message(kind, detail);
}
