package rpshost;

import java.io.File;
import java.util.Locale;
import java.util.Properties;

/** Runs a student's program again and again. Usage: rpshost.Games CLASSES MAIN */
public final class Games {
  /** Past this, a new host is cheaper than the memory that they hold. */
  private static final int MAX_ABANDONED = 1000;

  private Games() {}

  public static void main(String[] args) throws Exception {
    new Thread(Games::beat).start();
    Properties properties = System.getProperties();
    Locale locale = Locale.getDefault();
    int abandoned = 0;
    while (abandoned < MAX_ABANDONED) {
      System.setProperties((Properties) properties.clone());
      Locale.setDefault(locale);
      Channel.mark("ready", "");
      Game game = new Game(Long.parseLong(Channel.receive()[1]));
      game.play(new Loader(new File(args[0])), args[1]);
      if (game.hasStrays()) break;
      if (game.isAbandoned()) abandoned++;
    }
    Channel.halt();
  }

  private static void beat() {
    try {
      Channel.beat();
    } catch (InterruptedException error) {
      Channel.halt();
    }
  }
}
