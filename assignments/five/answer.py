# Programmer: ____________
# Hours spent: ____
"""Purpose: plays five rounds of Rock-Paper-Scissors, says who won, and offers to restart.

Run it with: python answer.py
"""

import random

ROUNDS = 5


def get_computer_move():
    """Returns "rock", "paper" or "scissors", each equally likely."""
    return random.choice(["rock", "paper", "scissors"])


def get_player_move():
    """Asks until the player types R, P or S in either case, and returns the move."""
    while True:
        letter = input("Enter R for Rock, P for Paper or S for Scissors: ").lower()
        if letter == "r":
            return "rock"
        if letter == "p":
            return "paper"
        if letter == "s":
            return "scissors"
        print("That is not a move.")


def find_winner(player_move, computer_move):
    """Returns "player", "computer" or "nobody"."""
    if player_move == computer_move:
        return "nobody"
    if player_move == "rock" and computer_move == "scissors":
        return "player"
    if player_move == "paper" and computer_move == "rock":
        return "player"
    if player_move == "scissors" and computer_move == "paper":
        return "player"
    return "computer"


def play_round():
    """Plays one round, and returns its winner."""
    computer_move = get_computer_move()
    player_move = get_player_move()
    print(f"You played {player_move}. The computer played {computer_move}.")
    winner = find_winner(player_move, computer_move)
    if winner == "player":
        print("You win this round.")
    elif winner == "computer":
        print("The computer wins this round.")
    else:
        print("This round is a tie.")
    return winner


def show_score(round_count, player_score, computer_score):
    """Shows the round's number and both scores."""
    if round_count == ROUNDS:
        print(f"Final Round - You: {player_score}, Computer: {computer_score}")
    else:
        print(f"Round {round_count} - You: {player_score}, Computer: {computer_score}")


def show_verdict(player_score, computer_score):
    """Says who won the game, with the winner's score first."""
    if player_score > computer_score:
        print(f"You win the game, {player_score} to {computer_score}!")
    elif computer_score > player_score:
        print(f"The computer wins the game, {computer_score} to {player_score}.")
    else:
        print(f"The game is a tie, {player_score} to {computer_score}.")


def play_game():
    """Plays all five rounds. The counts are made here, so a restart begins at 0."""
    player_score = 0
    computer_score = 0
    round_count = 0
    while round_count < ROUNDS:
        winner = play_round()
        round_count += 1
        if winner == "player":
            player_score += 1
        elif winner == "computer":
            computer_score += 1
        show_score(round_count, player_score, computer_score)
    show_verdict(player_score, computer_score)


def main():
    """Plays a game, and another for as long as the player answers Y or y."""
    play_game()
    while input("Do you want to restart the game? (Y/N) ").lower() == "y":
        play_game()


main()
