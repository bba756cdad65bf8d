package rpshost;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Points a class's calls at our Hooks, and its `new` at our Seeded classes. No instruction changes
 * its size, so no offset moves.
 *
 * <p>The format is in chapter 4 of The Java Virtual Machine Specification.
 */
final class ClassFile {
  private static final int HEADER_BYTES = 8;
  private static final byte UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
  private static final byte NAME_AND_TYPE = 12, METHOD_HANDLE = 15;
  /** The bytes that follow each tag but UTF8. */
  private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
  private static final byte INVOKE_VIRTUAL = (byte) 0xb6, INVOKE_STATIC = (byte) 0xb8;
  private static final byte HANDLE_STATIC = 6;
  private static final byte NEW = (byte) 0xbb;

  /** From the owner, name and type of a library's method to the name of its hook. */
  private static final Map<String, String> HOOKS = hooks();
  private static final Map<String, String> SUBCLASSES = subclasses();

  private final ByteBuffer file;
  /** Each with its tag. They count from 1. */
  private final List<ByteBuffer> constants = new ArrayList<>();
  private final Set<Integer> madeStatic = new HashSet<>();
  /** From the constant for a library's class to the one for our subclass. */
  private final Map<Character, Character> replaced = new HashMap<>();

  ClassFile(byte[] bytes) {
    file = ByteBuffer.wrap(bytes);
  }

  byte[] rewired() throws IOException {
    skip(HEADER_BYTES);
    readConstants();
    int restStart = file.position();
    for (int i = constants.size() - 1; i > 0; i--) {
      if (tagOf(i) == METHOD) rewireMethod(i);
    }
    rewireHandles();
    rewireMembers();

    ByteArrayOutputStream result = new ByteArrayOutputStream();
    result.write(file.array(), 0, HEADER_BYTES);
    result.write(ByteBuffer.allocate(2).putChar((char) constants.size()).array());
    for (ByteBuffer constant : constants) result.write(constant.array());
    result.write(file.array(), restStart, file.limit() - restStart);
    return result.toByteArray();
  }

  private static Map<String, String> hooks() {
    Map<String, String> hooks = new HashMap<>();
    for (Method hook : Hooks.class.getMethods()) {
      Hooks.Of of = hook.getAnnotation(Hooks.Of.class);
      if (of == null) continue;
      MethodType type = MethodType.methodType(hook.getReturnType(), hook.getParameterTypes());
      String name = of.name().isEmpty() ? hook.getName() : of.name();
      hooks.put(nameOf(of.value()) + name + type.toMethodDescriptorString(), hook.getName());
    }
    return hooks;
  }

  private static Map<String, String> subclasses() {
    Map<String, String> subclasses = new HashMap<>();
    for (Class<?> type : Seeded.class.getClasses()) {
      subclasses.put(nameOf(type.getSuperclass()), nameOf(type));
    }
    return subclasses;
  }

  private static String nameOf(Class<?> type) {
    return type.getName().replace('.', '/');
  }

  private void readConstants() {
    int count = file.getChar();
    constants.add(ByteBuffer.allocate(0));
    while (constants.size() < count) {
      byte tag = file.get();
      byte[] body = new byte[tag == UTF8 ? file.getChar() : SIZES[tag]];
      file.get(body);
      if (tag == UTF8) addText(withStandIns(new String(body, StandardCharsets.ISO_8859_1)));
      else add(ByteBuffer.allocate(1 + body.length).put(tag).put(body));
      // These two take two places.
      if (tag == LONG || tag == DOUBLE) add(ByteBuffer.allocate(0));
    }
  }

  private static String withStandIns(String text) {
    return text.replace("java/io/Console", "rpshost/Console")
        .replace("java/lang/IO", "rpshost/IO")
        .replace("java/util/concurrent/ThreadLocalRandom", "rpshost/ThreadLocalRandom");
  }

  private void rewireMethod(int index) {
    ByteBuffer method = constants.get(index);
    ByteBuffer nameAndType = constants.get(method.getChar(3));
    char ownerIndex = method.getChar(1);
    String owner = textOf(constants.get(ownerIndex).getChar(1));
    String name = textOf(nameAndType.getChar(1));
    String type = textOf(nameAndType.getChar(3));
    if (name.equals("<init>") && SUBCLASSES.containsKey(owner)) {
      method.putChar(1, replaced.computeIfAbsent(ownerIndex, key -> addClass(SUBCLASSES.get(owner))));
      return;
    }
    if (!HOOKS.containsKey(owner + name + type)) {
      type = "(L" + owner + ";" + type.substring(1);
      if (!HOOKS.containsKey(owner + name + type)) return;
      madeStatic.add(index);
    }
    char hookName = addText(HOOKS.get(owner + name + type));
    ByteBuffer hook = ByteBuffer.allocate(5).put(NAME_AND_TYPE).putChar(hookName);
    method.putChar(1, addClass("rpshost/Hooks"));
    method.putChar(3, add(hook.putChar(addText(type))));
  }

  private void rewireHandles() {
    for (int i = 1; i < constants.size(); i++) {
      if (tagOf(i) != METHOD_HANDLE) continue;
      ByteBuffer handle = constants.get(i);
      if (madeStatic.contains((int) handle.getChar(2))) handle.put(1, HANDLE_STATIC);
    }
  }

  private void rewireMembers() {
    // Its flags, its name and its parent's, and then its interfaces.
    skip(4);
    replaceClassAt(file.position());
    skip(2);
    skip(2 * file.getChar());
    // Fields and methods have the same shape.
    for (int table = 0; table < 2; table++) {
      for (int members = file.getChar(); members > 0; members--) {
        skip(6);
        for (int attributes = file.getChar(); attributes > 0; attributes--) rewireAttribute();
      }
    }
  }

  private void rewireAttribute() {
    boolean isCode = textOf(file.getChar()).equals("Code");
    int length = file.getInt();
    int start = file.position() + 8;
    int end = isCode ? start + file.getInt(start - 4) : start;
    for (int at = start; at + 2 < end; at++) {
      if (file.get(at) == INVOKE_VIRTUAL && madeStatic.contains((int) file.getChar(at + 1))) {
        file.put(at, INVOKE_STATIC);
      }
      if (file.get(at) == NEW) replaceClassAt(at + 1);
    }
    skip(length);
  }

  private void replaceClassAt(int position) {
    char type = file.getChar(position);
    file.putChar(position, replaced.getOrDefault(type, type));
  }

  private void skip(int count) {
    file.position(file.position() + count);
  }

  private byte tagOf(int index) {
    ByteBuffer constant = constants.get(index);
    return constant.capacity() == 0 ? 0 : constant.get(0);
  }

  /** A character for each byte, which is enough to compare names and to put them back. */
  private String textOf(int index) {
    byte[] bytes = constants.get(index).array();
    return new String(bytes, 3, bytes.length - 3, StandardCharsets.ISO_8859_1);
  }

  private char addClass(String name) {
    return add(ByteBuffer.allocate(3).put(CLASS).putChar(addText(name)));
  }

  private char addText(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
    return add(ByteBuffer.allocate(3 + bytes.length).put(UTF8).putChar((char) bytes.length).put(bytes));
  }

  private char add(ByteBuffer constant) {
    constants.add(constant);
    return (char) (constants.size() - 1);
  }
}
