#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

const char KEYS[] = "RPS";
const char *NAMES[] = {"rock", "paper", "scissors"};
const char *RESULTS[] = {"That round ended in a tie.", "Yippee! You won that round.",
                         "Rats! The computer won that round."};

int ask(const char *prompt) {
  char answer[100];
  printf("%s", prompt);
  if (!fgets(answer, sizeof answer, stdin)) exit(1);
  return toupper(answer[0]);
}

int main(void) {
  int counts[3] = {0};
  srand(time(0));
  do {
    int key = ask("Type R(ock), P(aper) or S(cissors): ");
    while (!strchr(KEYS, key)) key = ask("Invalid answer. Re-type R, P or S: ");
    int player = strchr(KEYS, key) - KEYS;
    int computer = rand() % 3;
    int result = (player - computer + 3) % 3;
    printf("You played %s. The computer played %s.\n", NAMES[player], NAMES[computer]);
    puts(RESULTS[result]);
    counts[result]++;
  } while (ask("Do you want to play another round? (Y/N) ") == 'Y');
  printf("You won %d rounds. The computer won %d rounds.\n", counts[1], counts[2]);
  if (counts[1] > counts[2]) puts("Yippee! You won the game.");
  else if (counts[2] > counts[1]) puts("Rats! The computer won the game.");
  else puts("The game ended in a tie.");
}
