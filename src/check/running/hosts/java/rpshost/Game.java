package rpshost;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CountDownLatch;

/** One start of a program, on a thread of its own. */
final class Game {
  private static volatile Game current;

  final Clock clock;
  final SplittableRandom entropy;
  final Threads threads;
  final List<Thread> shutdownHooks = new ArrayList<>();
  private final CountDownLatch over = new CountDownLatch(1);

  Game(long milliseconds, ClassLoader loader, String name) {
    clock = new Clock(milliseconds);
    entropy = new SplittableRandom(milliseconds);
    threads = new Threads(() -> run(loader, name), loader);
  }

  /** A thread that an earlier game left behind, such as a timer's, gets no further than this. */
  static Game current() {
    if (isLeftBehind()) Threads.sleepForGood();
    return current;
  }

  static boolean isLeftBehind() {
    return current.threads.isEarlier(Thread.currentThread());
  }

  /** Returns when the game is over. */
  void play() throws IOException, InterruptedException {
    current = this;
    Streams.install(this);
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> current().crash(error));
    threads.start();
    over.await();
  }

  String ask() {
    threads.settle();
    Channel.send("waiting", "");
    String[] command = Channel.receive();
    if (command[0].equals("end")) {
      threads.end();
      over.countDown();
      Threads.sleepForGood();
    }
    clock.skip(Long.parseLong(command[1]) * Clock.MILLISECOND);
    return command[2];
  }

  void exit() {
    finish();
    Threads.sleepForGood();
  }

  private void run(ClassLoader loader, String name) {
    try {
      launch(Class.forName(name, true, loader));
      threads.joinOthers();
      finish();
    } catch (ReflectiveOperationException | InterruptedException error) {
      crash(error instanceof InvocationTargetException ? error.getCause() : error);
    }
  }

  private void finish() {
    while (!shutdownHooks.isEmpty()) shutdownHooks.remove(0).run();
    stop("exited", "");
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
    threads.end();
    if (over.getCount() > 0) Channel.send(kind, log);
    over.countDown();
  }
}
