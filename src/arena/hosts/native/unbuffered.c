/* Linked into each C and C++ bot, so that one that forgets to flush is heard all the same. */

#include <stdio.h>

__attribute__((constructor)) static void unbuffer(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
}
