# Programmer: ____________
# Hours spent: ____
"""Purpose: plays Rock-Paper-Scissors until a round is not a tie.

Run it with: python answer.py
"""

import random

# The moves have the numbers that the player types for them.
ROCK = 1
PAPER = 2
SCISSORS = 3
NAMES = {ROCK: "rock", PAPER: "paper", SCISSORS: "scissors"}


# The handout chose these names.
def compareOutcome(computerMove, playerChoice):  # pylint: disable=invalid-name
    """Returns 1 if the player wins, -1 if the computer wins, and 0 for a tie."""
    if playerChoice == computerMove:
        return 0
    if playerChoice == ROCK and computerMove == SCISSORS:
        return 1
    if playerChoice == PAPER and computerMove == ROCK:
        return 1
    if playerChoice == SCISSORS and computerMove == PAPER:
        return 1
    return -1


def show_outcome(outcome):
    """Says who won, or that it is a tie."""
    if outcome == 1:
        print("You won!")
    elif outcome == -1:
        print("You lost.")
    else:
        print("It is a tie. Try again.")


def main():
    """Plays until somebody wins."""
    while True:
        # The computer draws at the top of every pass: 1, 2 or 3, each equally likely.
        computer_move = random.randint(1, 3)
        answer = input("Enter 1 for rock, 2 for paper or 3 for scissors: ")
        # Check the text first: int() crashes on a letter, and takes "+1" for 1.
        if answer not in ("1", "2", "3"):
            print("That is a bad number. Try again.")
            continue
        player_choice = int(answer)
        print(f"You played {NAMES[player_choice]}. The computer played {NAMES[computer_move]}.")
        outcome = compareOutcome(computer_move, player_choice)
        show_outcome(outcome)
        # Only a tie goes round again.
        if outcome != 0:
            break


main()
