#include <stdio.h>
#include <stdlib.h>
#include <time.h>

const char *NAMES[] = {"rock", "paper", "scissors"};
const char *RESULTS[] = {"It is a tie. Try again.", "You won!", "You lost."};

int main(void) {
  char answer[100];
  srand(time(0));
  while (1) {
    printf("Enter 1 for rock, 2 for paper or 3 for scissors: ");
    if (!fgets(answer, sizeof answer, stdin)) return 1;
    int player = atoi(answer) - 1;
    if (player < 0 || player > 2) {
      puts("That is a bad number. Try again.");
      continue;
    }
    int computer = rand() % 3;
    printf("You played %s. The computer played %s.\n", NAMES[player], NAMES[computer]);
    puts(RESULTS[(player - computer + 3) % 3]);
    if (player != computer) return 0;
  }
}
