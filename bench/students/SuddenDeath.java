import java.util.Random;
import java.util.Scanner;

public class SuddenDeath {
    static final String[] NAMES = {"rock", "paper", "scissors"};
    static final String[] RESULTS = {"It is a tie. Try again.", "You won!", "You lost."};

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random random = new Random();
        while (true) {
            System.out.print("Enter 1 for rock, 2 for paper or 3 for scissors: ");
            String answer = keyboard.nextLine();
            if (!answer.matches("[123]")) {
                System.out.println("That is a bad number. Try again.");
                continue;
            }
            int player = Integer.parseInt(answer) - 1;
            int computer = random.nextInt(3);
            System.out.print("You played " + NAMES[player] + ". ");
            System.out.println("The computer played " + NAMES[computer] + ".");
            System.out.println(RESULTS[(player - computer + 3) % 3]);
            if (player != computer) break;
        }
    }
}
