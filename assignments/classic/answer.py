# Programmer: ____________
# Hours spent: ____
"""Purpose: plays Rock-Paper-Scissors for as many rounds as the player likes,
then says who won the game.

Run it with: python answer.py
"""

import random

ROCK = 0
PAPER = 1
SCISSORS = 2
NOT_A_MOVE = -1


def move_for(answer):
    """Returns the move that a letter stands for, or NOT_A_MOVE."""
    letter = answer.lower()
    if letter == "r":
        return ROCK
    if letter == "p":
        return PAPER
    if letter == "s":
        return SCISSORS
    return NOT_A_MOVE


def get_player_move():
    """Prompts until the player types a move, and returns it."""
    move = move_for(input("Type R(ock), P(aper) or S(cissors): "))
    while move == NOT_A_MOVE:
        move = move_for(input("Invalid answer. Re-type R, P or S: "))
    return move


def get_computer_move():
    """Returns ROCK, PAPER or SCISSORS: randint(0, 2) gives 0, 1 or 2, each equally likely."""
    return random.randint(0, 2)


def name_of(move):
    """Returns the word for a move."""
    if move == ROCK:
        return "rock"
    if move == PAPER:
        return "paper"
    return "scissors"


def beats(first, second):
    """Returns True if the first move beats the second."""
    if first == ROCK:
        return second == SCISSORS
    if first == PAPER:
        return second == ROCK
    return second == PAPER


def show_round(player_move, computer_move):
    """Shows both moves, and says who won the round."""
    print(f"You played {name_of(player_move)}. The computer played {name_of(computer_move)}.")
    if beats(player_move, computer_move):
        print("Yippee! You won that round.")
    elif beats(computer_move, player_move):
        print("Rats! The computer won that round.")
    else:
        print("That round ended in a tie.")


def show_game(player_wins, computer_wins):
    """Shows the totals, and says who won the game."""
    print(f"You won {player_wins} rounds. The computer won {computer_wins} rounds.")
    if player_wins > computer_wins:
        print("Yippee! You won the game.")
    elif computer_wins > player_wins:
        print("Rats! The computer won the game.")
    else:
        print("The game ended in a tie.")


def wants_another_round():
    """Returns True if the player wants another round. Anything but Y or y means no."""
    answer = input("Do you want to play another round? (Y/N) ")
    return answer.lower() == "y"


def main():
    """Plays at least one round, and keeps the score until the player has had enough."""
    player_wins = 0
    computer_wins = 0
    # Python has no do-while loop, so the boolean starts as True to let the first round in.
    keep_playing = True
    while keep_playing:
        computer_move = get_computer_move()
        player_move = get_player_move()
        show_round(player_move, computer_move)
        if beats(player_move, computer_move):
            player_wins += 1
        elif beats(computer_move, player_move):
            computer_wins += 1
        keep_playing = wants_another_round()
    show_game(player_wins, computer_wins)


main()
