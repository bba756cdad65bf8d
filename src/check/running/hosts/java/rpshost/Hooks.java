package rpshost;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

/**
 * What a program calls in place of the methods of the same name in Java's library. One that stands
 * in for an object's method takes that object first.
 */
public final class Hooks {
  @Retention(RetentionPolicy.RUNTIME)
  @interface Of {
    Class<?> value();

    /** The library's name for the method, where the hook cannot have it. */
    String name() default "";
  }

  private Hooks() {}

  @Of(System.class)
  public static void exit(int status) {
    Game.current().exit();
  }

  @Of(Runtime.class)
  public static void exit(Runtime runtime, int status) {
    exit(status);
  }

  @Of(Runtime.class)
  public static void addShutdownHook(Runtime runtime, Thread hook) {
    Game.current().shutdownHooks.add(hook);
  }

  @Of(System.class)
  public static Console console() {
    return new Console();
  }

  @Of(System.class)
  public static long nanoTime() {
    return Game.current().clock.look();
  }

  @Of(System.class)
  public static long currentTimeMillis() {
    return nanoTime() / Clock.MILLISECOND;
  }

  @Of(Instant.class)
  public static Instant now() {
    return Instant.EPOCH.plusNanos(nanoTime());
  }

  @Of(value = ZonedDateTime.class, name = "now")
  public static ZonedDateTime zonedNow() {
    return now().atZone(ZoneId.systemDefault());
  }

  @Of(value = LocalDateTime.class, name = "now")
  public static LocalDateTime localNow() {
    return zonedNow().toLocalDateTime();
  }

  @Of(value = LocalDate.class, name = "now")
  public static LocalDate today() {
    return zonedNow().toLocalDate();
  }

  @Of(value = LocalTime.class, name = "now")
  public static LocalTime timeOfDay() {
    return zonedNow().toLocalTime();
  }

  @Of(Calendar.class)
  public static Calendar getInstance() {
    return new Calendar.Builder().setInstant(currentTimeMillis()).build();
  }

  @Of(Thread.class)
  public static void sleep(long milliseconds) throws InterruptedException {
    sleep(TimeUnit.MILLISECONDS, milliseconds);
  }

  @Of(Thread.class)
  public static void sleep(Duration duration) throws InterruptedException {
    sleep(duration.toMillis());
  }

  @Of(TimeUnit.class)
  public static void sleep(TimeUnit unit, long count) throws InterruptedException {
    Game game = Game.current();
    game.threads.awaitTurn(unit.toNanos(count));
    game.clock.skip(unit.toNanos(count));
  }

  @Of(Math.class)
  public static double random() {
    return Game.current().entropy.nextDouble();
  }

  @Of(Collections.class)
  public static void shuffle(List<?> list) {
    Collections.shuffle(list, new Seeded.Random());
  }

  @Of(SecureRandom.class)
  public static SecureRandom getInstanceStrong() {
    return new Seeded.SecureRandom();
  }

  @Of(UUID.class)
  public static UUID randomUUID() {
    return new UUID(Game.current().entropy.nextLong(), Game.current().entropy.nextLong());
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
