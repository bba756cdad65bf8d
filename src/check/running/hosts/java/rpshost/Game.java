package rpshost;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;

/**
 * One start of a program, on a thread of its own. One that exits or is abandoned is left asleep, as
 * no exception can be trusted to get past a student's `catch`.
 */
final class Game {
  /** Room for a game that plays again by calling itself. */
  private static final long STACK_BYTES = 4 << 20;
  private static final int MAX_THREADS = 64;
  /** Each look at the clock moves it on, so that a loop that watches it soon ends. */
  private static final long GLANCE_NS = 1_000_000;

  static volatile Game current;

  private final ThreadGroup threads = new ThreadGroup("game");
  private final CountDownLatch over = new CountDownLatch(1);
  private volatile boolean isAbandoned;
  private Thread main;
  private long clockOffset;

  Game(long milliseconds) {
    clockOffset = milliseconds * 1_000_000 - System.nanoTime();
  }

  /** Returns when the game is over. */
  void play(ClassLoader loader, String name) throws IOException, InterruptedException {
    current = this;
    Streams.install(this);
    main = new Thread(threads, () -> run(loader, name), "main", STACK_BYTES);
    main.setContextClassLoader(loader);
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> crash(error));
    main.start();
    over.await();
  }

  boolean isAbandoned() {
    return isAbandoned;
  }

  boolean hasStrays() {
    return Arrays.stream(liveThreads()).anyMatch(thread -> thread != main);
  }

  String ask() {
    Channel.mark("waiting", "");
    String[] command = Channel.receive();
    if (command[0].equals("end")) exit();
    skip(Long.parseLong(command[1]) * 1_000_000);
    return command[2];
  }

  void exit() {
    isAbandoned = true;
    stop("exited", "");
    while (true) LockSupport.park();
  }

  synchronized void skip(long nanoseconds) {
    clockOffset += nanoseconds;
  }

  synchronized long nanoseconds() {
    skip(GLANCE_NS);
    return System.nanoTime() + clockOffset;
  }

  private void run(ClassLoader loader, String name) {
    try {
      launch(Class.forName(name, true, loader));
      for (Thread thread : liveThreads()) {
        if (thread != main && !thread.isDaemon()) thread.join();
      }
      stop("exited", "");
    } catch (ReflectiveOperationException | InterruptedException error) {
      crash(error instanceof InvocationTargetException ? error.getCause() : error);
    }
  }

  /** Since Java 25, `main` need not be public or static, or take arguments. */
  private static void launch(Class<?> type) throws ReflectiveOperationException {
    Method method = mainOf(type);
    method.setAccessible(true);
    Object instance = null;
    if (!Modifier.isStatic(method.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    if (method.getParameterCount() == 0) method.invoke(instance);
    else method.invoke(instance, (Object) new String[0]);
  }

  private static Method mainOf(Class<?> type) throws NoSuchMethodException {
    try {
      return type.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException error) {
      return type.getDeclaredMethod("main");
    }
  }

  private void crash(Throwable error) {
    stop(Diagnosis.stopFor(error), Diagnosis.logOf(error));
  }

  private synchronized void stop(String kind, String log) {
    if (over.getCount() > 0) Channel.mark(kind, log);
    over.countDown();
  }

  private Thread[] liveThreads() {
    Thread[] found = new Thread[MAX_THREADS];
    return Arrays.copyOf(found, threads.enumerate(found));
  }
}
