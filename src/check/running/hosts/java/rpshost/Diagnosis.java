package rpshost;

import java.util.Arrays;
import java.util.stream.Collectors;

/** What an error that nothing caught says about a program. */
final class Diagnosis {
  private static final int FRAMES = 5;

  private Diagnosis() {}

  static String stopFor(Throwable error) {
    if (error instanceof StackOverflowError) return "too-deep";
    return opensWindow(error) ? "unfit" : "crashed";
  }

  static String logOf(Throwable error) {
    if (opensWindow(error)) return "It opens a window.";
    // Where the stack runs out differs from run to run.
    if (error instanceof StackOverflowError) return error.toString();
    if (error instanceof ExceptionInInitializerError) return logOf(error.getCause());
    return error + Arrays.stream(error.getStackTrace())
        .filter(frame -> !frame.getClassName().matches("(rpshost|java|jdk|sun)\\..*"))
        .limit(FRAMES)
        .map(frame -> "\n\tat " + frame)
        .collect(Collectors.joining());
  }

  /** By its name, as a Java without windows may lack the class. */
  private static boolean opensWindow(Throwable error) {
    if (error == null) return false;
    return error.getClass().getName().equals("java.awt.HeadlessException")
        || opensWindow(error.getCause());
  }
}
