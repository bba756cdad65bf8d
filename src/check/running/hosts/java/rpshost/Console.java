package rpshost;

import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;

/** Stands in for java.io.Console, which only a real terminal has. */
public final class Console {
  Console() {}

  public String readLine() {
    return Game.current().ask();
  }

  public String readLine(String format, Object... args) {
    return printf(format, args).readLine();
  }

  public char[] readPassword() {
    return readLine().toCharArray();
  }

  public char[] readPassword(String format, Object... args) {
    return readLine(format, args).toCharArray();
  }

  public Console printf(String format, Object... args) {
    System.out.printf(format, args);
    return this;
  }

  public Console format(String format, Object... args) {
    return printf(format, args);
  }

  public PrintWriter writer() {
    return new PrintWriter(System.out, true);
  }

  public Reader reader() {
    return new InputStreamReader(System.in);
  }

  public void flush() {}
}
