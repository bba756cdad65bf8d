package rpshost;

/**
 * Subclasses that a program makes in place of the library's classes of the same name. Each differs
 * only in where it gets its entropy or the time when it is given none.
 */
public final class Seeded {
  private Seeded() {}

  @SuppressWarnings("serial")
  public static class Random extends java.util.Random {
    public Random() {
      super(Game.current().entropy.nextLong());
    }

    public Random(long seed) {
      super(seed);
    }
  }

  @SuppressWarnings("serial")
  public static class SecureRandom extends java.security.SecureRandom {
    public SecureRandom() {}

    public SecureRandom(byte[] seed) {}

    @Override
    public void nextBytes(byte[] bytes) {
      for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) Game.current().entropy.nextInt();
    }
  }

  /** A program that uses one of the deprecated constructors is left to run without the host. */
  @SuppressWarnings("serial")
  public static class Date extends java.util.Date {
    public Date() {
      super(Hooks.currentTimeMillis());
    }

    public Date(long milliseconds) {
      super(milliseconds);
    }
  }
}
