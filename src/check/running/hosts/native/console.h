// The keyboard and screen that a program sees, and the ways that it may reach them.

#ifdef __APPLE__
#define discard_input() fpurge(stdin)
#else
#include <stdio_ext.h>
#define discard_input() __fpurge(stdin)
#endif

/** What is left of the last answer. */
static const char *typed = "";
static int is_raw;
static int is_key_down;

static const char *ask(void) {
  report("waiting", "");
  struct command command = receive();
  if (command.is_end) _exit(0);
  clock_time += command.milliseconds * MILLISECOND;
  return command.text;
}

static ssize_t read_keyboard(void *cookie, char *buffer, size_t room) {
  (void)cookie;
  if (!*typed) typed = ask();
  size_t size = strnlen(typed, is_raw ? 1 : room);
  memcpy(buffer, typed, size);
  // A person who is asked for one key presses no more.
  typed = is_raw ? "" : typed + size;
  return (ssize_t)size;
}

#ifdef __APPLE__
static int read_keyboard_bsd(void *cookie, char *buffer, int room) {
  return (int)read_keyboard(cookie, buffer, (size_t)room);
}

static FILE *open_keyboard(void) {
  return fropen(NULL, read_keyboard_bsd);
}
#else
static FILE *open_keyboard(void) {
  cookie_io_functions_t functions = {read_keyboard, NULL, NULL, NULL};
  return fopencookie(NULL, "r", functions);
}
#endif

static void open_console(void) {
  stdin = open_keyboard();
  stderr = stdout;
  // A program that hangs is killed, with no chance to flush.
  setvbuf(stdout, NULL, _IONBF, 0);
}

/** On Windows, flushing the input discards the rest of the line. */
STAND_IN int fflush(FILE *file) {
  if (file == stdin) discard_input();
  else REAL(fflush)(file);
  return 0;
}

STAND_IN ssize_t read(int file, void *buffer, size_t room) {
  struct iovec place = {buffer, room};
  if (file == STDIN_FILENO || file == fileno(stdin)) return read_keyboard(NULL, (char *)buffer, room);
  return is_random_device(file) ? fill_with_entropy(buffer, room) : readv(file, &place, 1);
}

STAND_IN int tcgetattr(int file, struct termios *modes) NO_THROW {
  (void)file;
  memset(modes, 0, sizeof *modes);
  modes->c_lflag = is_raw ? 0 : ICANON;
  return 0;
}

STAND_IN int tcsetattr(int file, int when, const struct termios *modes) NO_THROW {
  (void)file;
  (void)when;
  is_raw = !(modes->c_lflag & ICANON);
  return 0;
}

/** No shell runs. `pause`, `color` and the like change nothing that we read. */
STAND_IN int system(const char *command) {
  if (!command) return 1;
  if (strcasestr(command, "cls") || strstr(command, "clear")) fputs("\033[2J", stdout);
  if (strstr(command, "stty")) is_raw = strstr(command, " raw") || strstr(command, "-icanon");
  return 0;
}

STAND_IN int _getch(void) {
  char key = *ask();
  is_key_down = 0;
  return key == '\n' ? '\r' : key;
}

/** No and then yes, which ends a loop that waits for a key and one that discards keys. */
STAND_IN int _kbhit(void) {
  is_key_down = !is_key_down;
  return !is_key_down;
}

STAND_IN int getch(void) {
  return _getch();
}

STAND_IN int getche(void) {
  return _getch();
}

STAND_IN int _getche(void) {
  return _getch();
}

STAND_IN int kbhit(void) {
  return _kbhit();
}
