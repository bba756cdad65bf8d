# Programmer: ____________
# Hours spent: ____
"""Purpose: picks a number, and gives hints until the player finds it.

Run it with: python answer.py
"""

import random

LOWEST = 1
HIGHEST = 100
MOST_DIGITS = 3


def is_valid(answer):
    """Returns True if the text is a whole number in the range."""
    # int() crashes on "2.5", and also on thousands of digits.
    if not answer.isdecimal() or len(answer) > MOST_DIGITS:
        return False
    return LOWEST <= int(answer) <= HIGHEST


def get_guess():
    """Asks until the player types a whole number in the range, and returns it."""
    while True:
        answer = input(f"Guess a number from {LOWEST} to {HIGHEST}: ")
        if is_valid(answer):
            return int(answer)
        print(f"That is not a whole number from {LOWEST} to {HIGHEST}.")


def show_success(secret, guesses):
    """Shows the number, and how many guesses it took."""
    if guesses == 1:
        print(f"Correct! The number was {secret}. You took 1 guess.")
    else:
        print(f"Correct! The number was {secret}. You took {guesses} guesses.")


def main():
    """Picks the number once, and counts the guesses until one is right."""
    secret = random.randint(LOWEST, HIGHEST)
    guesses = 0
    while True:
        guess = get_guess()
        guesses += 1
        if guess > secret:
            print("Too high. Go lower.")
        elif guess < secret:
            print("Too low. Go higher.")
        else:
            break
    show_success(secret, guesses)


main()
