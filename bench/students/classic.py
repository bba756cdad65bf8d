import random
NAMES = ["rock", "paper", "scissors"]
RESULTS = ["That round ended in a tie.", "Yippee! You won that round.", "Rats! The computer won that round."]
counts = [0, 0, 0]
while True:
    answer = input("Type R(ock), P(aper) or S(cissors): ")
    while answer.upper() not in ("R", "P", "S"):
        answer = input("Invalid answer. Re-type R, P or S: ")
    player, computer = "RPS".index(answer.upper()), random.randrange(3)
    print(f"You played {NAMES[player]}. The computer played {NAMES[computer]}.")
    print(RESULTS[player - computer])
    counts[player - computer] += 1
    if input("Do you want to play another round? (Y/N) ").upper() != "Y":
        break
_, wins, losses = counts
print(f"You won {wins} rounds. The computer won {losses} rounds.")
print("Yippee! You won the game." if wins > losses else "Rats! The computer won the game." if losses > wins else "The game ended in a tie.")
