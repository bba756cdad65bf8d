package rpshost;

import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * One game's threads. If the pauses of a second thread were skipped, a time limit would be up at
 * once. So such a thread stays asleep until the main one waits for it, as if the player were quick.
 */
final class Threads {
  /** Room for a game that plays again by calling itself. */
  private static final long STACK_BYTES = 4 << 20;
  private static final int MAX_THREADS = 64;
  /** A second thread that pauses for longer than this is a time limit, which is never reached. */
  private static final long TIME_LIMIT_NS = 5_000_000_000L;
  private static final long POLL_NS = 200_000;
  /** How long a new thread is given to reach its first pause, so that its output has a fixed place. */
  private static final long HEAD_START_NS = 50_000_000;

  private final ThreadGroup group = new ThreadGroup("game");
  private final Set<Thread> sleepers = ConcurrentHashMap.newKeySet();
  private final Thread main;
  private volatile boolean isOver;

  Threads(Runnable program, ClassLoader loader) {
    main = new Thread(group, program, "main", STACK_BYTES);
    main.setContextClassLoader(loader);
  }

  void start() {
    main.start();
  }

  /** Returns when the calling thread may skip this pause. */
  void awaitTurn(long pause) throws InterruptedException {
    Thread thread = Thread.currentThread();
    if (thread == main) return;
    sleepers.add(thread);
    try {
      if (pause > TIME_LIMIT_NS) Thread.sleep(Long.MAX_VALUE);
      while (main.getState() != Thread.State.WAITING && !isOver) {
        LockSupport.parkNanos(POLL_NS);
        if (Thread.interrupted()) throw new InterruptedException();
      }
      if (isOver) sleepForGood();
    } finally {
      sleepers.remove(thread);
    }
  }

  /** Lets the other threads get as far as they can. */
  void settle() {
    long deadline = System.nanoTime() + HEAD_START_NS;
    while (others().anyMatch(this::isRunning) && System.nanoTime() < deadline) Thread.yield();
  }

  /** As Java does when `main` returns. */
  void joinOthers() throws InterruptedException {
    for (Thread thread : others().toArray(Thread[]::new)) {
      if (!thread.isDaemon()) thread.join();
    }
  }

  void end() {
    isOver = true;
  }

  /** For a thread whose game is over, as no exception can be trusted to get past a `catch`. */
  static void sleepForGood() {
    while (true) LockSupport.park();
  }

  int count() {
    return group.activeCount();
  }

  /** Whether a thread is left that would slow the next game, or take its commands. */
  boolean isAnyRunning() {
    settle();
    return others().anyMatch(this::isRunning);
  }

  /** Whether an earlier game started the thread. The common pool's threads serve every game. */
  boolean isEarlier(Thread thread) {
    ThreadGroup owner = thread.getThreadGroup();
    boolean isShared = thread instanceof ForkJoinWorkerThread;
    return owner != group && owner.getName().equals(group.getName()) && !isShared;
  }

  private boolean isRunning(Thread thread) {
    return thread.getState() == Thread.State.RUNNABLE && !sleepers.contains(thread);
  }

  private Stream<Thread> others() {
    Thread[] found = new Thread[MAX_THREADS];
    Thread caller = Thread.currentThread();
    return Arrays.stream(found, 0, group.enumerate(found))
        .filter(thread -> thread != main && thread != caller);
  }
}
