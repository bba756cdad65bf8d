// Programmer: ____________
// Hours spent: ____
// Purpose: plays Rock-Paper-Scissors for as many rounds as the player likes,
// then says who won the game.
//
// Run it with: java RPS.java

import java.util.Random;
import java.util.Scanner;

public class RPS {
    public static final int ROCK = 0;
    public static final int PAPER = 1;
    public static final int SCISSORS = 2;
    public static final int NOT_A_MOVE = -1;

    // Plays at least one round, and keeps the score until the player has had enough.
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random random = new Random();
        int playerWins = 0;
        int computerWins = 0;
        boolean keepPlaying;
        do {
            int computerMove = getComputerMove(random);
            int playerMove = getPlayerMove(keyboard);
            showRound(playerMove, computerMove);
            if (beats(playerMove, computerMove)) {
                playerWins++;
            } else if (beats(computerMove, playerMove)) {
                computerWins++;
            }
            keepPlaying = wantsAnotherRound(keyboard);
        } while (keepPlaying);
        showGame(playerWins, computerWins);
    }

    // Returns ROCK, PAPER or SCISSORS: nextInt(3) gives 0, 1 or 2, each equally likely.
    public static int getComputerMove(Random random) {
        return random.nextInt(3);
    }

    // Prompts until the player types a move, and returns it.
    public static int getPlayerMove(Scanner keyboard) {
        int move = moveFor(ask(keyboard, "Type R(ock), P(aper) or S(cissors): "));
        while (move == NOT_A_MOVE) {
            move = moveFor(ask(keyboard, "Invalid answer. Re-type R, P or S: "));
        }
        return move;
    }

    // Returns true if the player wants another round. Anything but Y or y means no.
    public static boolean wantsAnotherRound(Scanner keyboard) {
        String answer = ask(keyboard, "Do you want to play another round? (Y/N) ");
        return answer.equalsIgnoreCase("Y");
    }

    // Shows a prompt and returns the line that the player types.
    public static String ask(Scanner keyboard, String prompt) {
        System.out.print(prompt);
        if (!keyboard.hasNextLine()) {
            System.out.println("\nGame stopped early.");
            System.exit(1);
        }
        return keyboard.nextLine();
    }

    // Returns the move that a letter stands for, or NOT_A_MOVE.
    public static int moveFor(String letter) {
        if (letter.equalsIgnoreCase("R")) {
            return ROCK;
        }
        if (letter.equalsIgnoreCase("P")) {
            return PAPER;
        }
        if (letter.equalsIgnoreCase("S")) {
            return SCISSORS;
        }
        return NOT_A_MOVE;
    }

    // Returns the word for a move.
    public static String nameOf(int move) {
        if (move == ROCK) {
            return "rock";
        }
        if (move == PAPER) {
            return "paper";
        }
        return "scissors";
    }

    // Returns true if the first move beats the second.
    public static boolean beats(int first, int second) {
        return (first == ROCK && second == SCISSORS)
            || (first == PAPER && second == ROCK)
            || (first == SCISSORS && second == PAPER);
    }

    // Shows both moves, and says who won the round.
    public static void showRound(int playerMove, int computerMove) {
        System.out.print("You played " + nameOf(playerMove) + ". ");
        System.out.println("The computer played " + nameOf(computerMove) + ".");
        if (beats(playerMove, computerMove)) {
            System.out.println("Yippee! You won that round.");
        } else if (beats(computerMove, playerMove)) {
            System.out.println("Rats! The computer won that round.");
        } else {
            System.out.println("That round ended in a tie.");
        }
    }

    // Shows the totals, and says who won the game.
    public static void showGame(int playerWins, int computerWins) {
        System.out.print("You won " + playerWins + " rounds. ");
        System.out.println("The computer won " + computerWins + " rounds.");
        if (playerWins > computerWins) {
            System.out.println("Yippee! You won the game.");
        } else if (computerWins > playerWins) {
            System.out.println("Rats! The computer won the game.");
        } else {
            System.out.println("The game ended in a tie.");
        }
    }
}
