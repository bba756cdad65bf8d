package rpshost;

/** Stands in for java.util.concurrent.ThreadLocalRandom, which can be neither seeded nor extended. */
@SuppressWarnings("serial")
public final class ThreadLocalRandom extends Seeded.Random {
  private ThreadLocalRandom() {}

  public static ThreadLocalRandom current() {
    return new ThreadLocalRandom();
  }

  // Random has had these only since Java 17.

  public int nextInt(int origin, int bound) {
    return Game.current().entropy.nextInt(origin, bound);
  }

  public long nextLong(long bound) {
    return Game.current().entropy.nextLong(bound);
  }

  public long nextLong(long origin, long bound) {
    return Game.current().entropy.nextLong(origin, bound);
  }

  public double nextDouble(double bound) {
    return Game.current().entropy.nextDouble(bound);
  }

  public double nextDouble(double origin, double bound) {
    return Game.current().entropy.nextDouble(origin, bound);
  }
}
