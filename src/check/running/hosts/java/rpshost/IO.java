package rpshost;

/** Stands in for Java 25's java.lang.IO, which would keep the first game's keyboard for ever. */
public final class IO {
  private IO() {}

  public static void print(Object text) {
    System.out.print(text);
  }

  public static void println(Object text) {
    System.out.println(text);
  }

  public static void println() {
    System.out.println();
  }

  public static String readln() {
    return Game.current().ask();
  }

  public static String readln(String prompt) {
    print(prompt);
    return readln();
  }
}
