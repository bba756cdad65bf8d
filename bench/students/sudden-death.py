import random
NAMES = ["rock", "paper", "scissors"]
RESULTS = ["It is a tie. Try again.", "You won!", "You lost."]
while True:
    answer = input("Enter 1 for rock, 2 for paper or 3 for scissors: ")
    if answer not in ("1", "2", "3"):
        print("That is a bad number. Try again.")
        continue
    player, computer = int(answer) - 1, random.randrange(3)
    print(f"You played {NAMES[player]}. The computer played {NAMES[computer]}.")
    print(RESULTS[player - computer])
    if player != computer:
        break
