package rpshost;

import java.io.File;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Locale;
import java.util.Properties;

/** Runs a student's program again and again. Usage: rpshost.Games CLASSES MAIN */
public final class Games {
  /** Past this many threads, a new host is cheaper than the memory that they hold. */
  private static final int MAX_SLEEPING = 1000;

  private Games() {}

  public static void main(String[] args) throws Exception {
    fixIterationOrder();
    new Thread(Games::heartbeat).start();
    Properties properties = System.getProperties();
    Locale locale = Locale.getDefault();
    int sleeping = 0;
    while (sleeping < MAX_SLEEPING) {
      System.setProperties((Properties) properties.clone());
      Locale.setDefault(locale);
      Loader loader = new Loader(new File(args[0]));
      Channel.send("ready", "");
      Game game = new Game(Long.parseLong(Channel.receive()[1]), loader, args[1]);
      game.play();
      if (game.threads.isAnyRunning()) break;
      sleeping += game.threads.count();
    }
    Channel.halt();
  }

  /** Each JVM picks an order for `Set.of` and `Map.of`, and offers no way to choose it. */
  private static void fixIterationOrder() {
    try {
      Class<?> type = Class.forName("sun.misc.Unsafe");
      Field instance = type.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      Object unsafe = instance.get(null);
      Class<?> owner = Class.forName("java.util.ImmutableCollections");
      Method offsetOf = type.getMethod("staticFieldOffset", Field.class);
      Object salt = offsetOf.invoke(unsafe, owner.getDeclaredField("SALT32L"));
      Object reverse = offsetOf.invoke(unsafe, owner.getDeclaredField("REVERSE"));
      type.getMethod("putLong", Object.class, long.class, long.class).invoke(unsafe, owner, salt, 0);
      type.getMethod("putBoolean", Object.class, long.class, boolean.class)
          .invoke(unsafe, owner, reverse, false);
    } catch (ReflectiveOperationException error) {
      // This Java has other fields, so a program that shows that order will not repeat.
    }
  }

  private static void heartbeat() {
    try {
      Channel.heartbeat();
    } catch (InterruptedException error) {
      Channel.halt();
    }
  }
}
