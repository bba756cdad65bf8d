package rpshost;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;

/**
 * What a program calls in place of the methods of the same name in Java's library. One that stands
 * in for an object's method takes that object first.
 */
public final class Hooks {
  @Retention(RetentionPolicy.RUNTIME)
  @interface Of {
    Class<?> value();
  }

  private Hooks() {}

  @Of(System.class)
  public static void exit(int status) {
    Game.current.exit();
  }

  @Of(Runtime.class)
  public static void exit(Runtime runtime, int status) {
    exit(status);
  }

  @Of(System.class)
  public static Console console() {
    return new Console();
  }

  @Of(System.class)
  public static long nanoTime() {
    return Game.current.nanoseconds();
  }

  @Of(System.class)
  public static long currentTimeMillis() {
    return nanoTime() / 1_000_000;
  }

  @Of(Instant.class)
  public static Instant now() {
    return Instant.EPOCH.plusNanos(nanoTime());
  }

  @Of(Thread.class)
  public static void sleep(long milliseconds) {
    sleep(TimeUnit.MILLISECONDS, milliseconds);
  }

  @Of(Thread.class)
  public static void sleep(Duration duration) {
    sleep(duration.toMillis());
  }

  @Of(TimeUnit.class)
  public static void sleep(TimeUnit unit, long count) {
    Game.current.skip(unit.toNanos(count));
  }

  @Of(ProcessBuilder.class)
  public static Process start(ProcessBuilder builder) {
    return shell(String.join(" ", builder.command()));
  }

  @Of(Runtime.class)
  public static Process exec(Runtime runtime, String command) {
    return shell(command);
  }

  @Of(Runtime.class)
  public static Process exec(Runtime runtime, String[] command) {
    return shell(String.join(" ", command));
  }

  /** No shell runs. `pause`, `color` and the like change nothing that we read. */
  private static Process shell(String command) {
    if (command.matches("(?i).*\\b(cls|clear)\\b.*")) System.out.print("\033[2J");
    return new Finished();
  }

  private static final class Finished extends Process {
    @Override
    public OutputStream getOutputStream() {
      return new ByteArrayOutputStream();
    }

    @Override
    public InputStream getInputStream() {
      return new ByteArrayInputStream(new byte[0]);
    }

    @Override
    public InputStream getErrorStream() {
      return getInputStream();
    }

    @Override
    public int waitFor() {
      return 0;
    }

    @Override
    public int exitValue() {
      return 0;
    }

    @Override
    public void destroy() {}
  }
}
