package rpshost;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** The keyboard and screen that a program sees. */
final class Streams {
  private Streams() {}

  static void install(Game game) throws IOException {
    System.setIn(new Keyboard(game));
    System.setOut(new PrintStream(new Screen(), false, "UTF-8"));
    System.setErr(new Errors());
  }

  /** It gives a line at a time, so a `Scanner` for each question loses nothing. */
  private static final class Keyboard extends InputStream {
    private final Game game;
    private ByteBuffer typed = ByteBuffer.allocate(0);
    private boolean isClosed;

    Keyboard(Game game) {
      this.game = game;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      read(one, 0, 1);
      return one[0] & 0xff;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      if (isClosed) throw new IOException("Stream closed");
      if (!typed.hasRemaining()) typed = StandardCharsets.UTF_8.encode(game.ask() + "\n");
      int size = Math.min(length, typed.remaining());
      typed.get(buffer, offset, size);
      return size;
    }

    @Override
    public int available() {
      return typed.remaining();
    }

    @Override
    public void close() {
      isClosed = true;
    }
  }

  private static final class Screen extends OutputStream {
    @Override
    public void write(int one) {
      write(new byte[] {(byte) one}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      if (!Game.isLeftBehind()) Channel.show(bytes, offset, length);
    }
  }

  /** The student's own words, without what `printStackTrace` prints, which is always as objects. */
  private static final class Errors extends PrintStream {
    Errors() throws IOException {
      super(new Screen(), false, "UTF-8");
    }

    @Override
    public void println(Object line) {
      if (!(line instanceof Throwable || line instanceof String)) super.println(line);
    }
  }
}
