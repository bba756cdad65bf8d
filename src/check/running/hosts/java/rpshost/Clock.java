package rpshost;

import java.util.SplittableRandom;

/** A virtual clock. Only answers, pauses and looks at it move it on. */
final class Clock {
  static final int MILLISECOND = 1_000_000;

  /** Nanoseconds since 1970. */
  private long now;

  Clock(long milliseconds) {
    now = milliseconds * MILLISECOND;
  }

  synchronized void skip(long nanoseconds) {
    now += nanoseconds;
  }

  /**
   * Each look takes about 1 ms, so that a loop that watches the clock soon ends. The exact time
   * varies, as a program may take its last digits for a random number.
   */
  synchronized long look() {
    now += MILLISECOND / 2 + new SplittableRandom(now).nextInt(MILLISECOND);
    return now;
  }
}
