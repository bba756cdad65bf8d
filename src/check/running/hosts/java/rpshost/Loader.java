package rpshost;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Loads the student's classes anew for each game, so that no static field carries over. */
final class Loader extends URLClassLoader {
  private static final Map<String, byte[]> REWIRED = new ConcurrentHashMap<>();

  private final File classes;

  /** The working folder is on the path, for a program that reads its data as a resource. */
  Loader(File classes) throws IOException {
    super(new URL[] {new File(".").toURI().toURL()}, Loader.class.getClassLoader());
    this.classes = classes;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try {
      if (!REWIRED.containsKey(name)) {
        File file = new File(classes, name.replace('.', '/') + ".class");
        REWIRED.put(name, new ClassFile(Files.readAllBytes(file.toPath())).rewired());
      }
      byte[] code = REWIRED.get(name);
      return defineClass(name, code, 0, code.length);
    } catch (IOException error) {
      throw new ClassNotFoundException(name, error);
    }
  }
}
