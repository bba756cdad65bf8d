package rpshost;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;

import com.sun.management.OperatingSystemMXBean;

/** The host's end of the pipes that host.ts describes. */
final class Channel {
  private static final int HEARTBEAT_MS = 250;
  private static final BufferedReader COMMANDS = new BufferedReader(
      new InputStreamReader(new FileInputStream(FileDescriptor.in), StandardCharsets.UTF_8));
  private static final PrintStream OUTPUT =
      new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));

  private Channel() {}

  static void show(byte[] bytes, int offset, int length) {
    OUTPUT.write(bytes, offset, length);
  }

  static void send(String kind, String detail) {
    String text = "\0rps:" + kind + " " + detail.replace("\0", "") + "\0";
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    show(bytes, 0, bytes.length);
    // This flushes, too.
    if (OUTPUT.checkError()) halt();
  }

  /** The words of the next command. The last is an answer, spaces and all. */
  static String[] receive() {
    try {
      String line = COMMANDS.readLine();
      if (line == null) halt();
      return line.split(" ", 3);
    } catch (IOException error) {
      throw new IllegalStateException(error);
    }
  }

  static void heartbeat() throws InterruptedException {
    OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    long reported = 0;
    while (true) {
      Thread.sleep(HEARTBEAT_MS);
      long used = system.getProcessCpuTime() / 1_000_000;
      send("cpu", Long.toString(used - reported));
      reported = used;
    }
  }

  static void halt() {
    Runtime.getRuntime().halt(0);
  }
}
