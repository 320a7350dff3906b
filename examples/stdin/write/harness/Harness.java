import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Runs solution.java: <code>Harness compile|SIGNATURE [stay]</code>. mod.rs has the protocol. */
final class Harness {
  private static final String SOURCE = "solution.java";

  /** One file holds all the compiled classes, since not every system can spell their names. */
  private static final String CLASSES = "classes";

  private Harness() {}

  public static void main(String[] args) throws IOException {
    if (args[0].equals("compile")) {
      System.exit(Compilation.run() ? 0 : 1);
    }
    Map<String, byte[]> classes = new LinkedHashMap<>();
    for (String line : Files.readAllLines(Paths.get(CLASSES))) {
      String[] parts = line.split(" ");
      classes.put(parts[0], Base64.getDecoder().decode(parts[1]));
    }
    if (args.length == 1) {
      System.exit(run(classes, args[0]));
    }
    InputStream requests = System.in;
    while (requests.read() >= 0) {
      System.setIn(new ByteArrayInputStream(Files.readAllBytes(Paths.get("case"))));
      mark("ended " + run(classes, args[0]));
    }
  }

  /** Standard output, which stays open for the next run when a program closes it. */
  private static final OutputStream OUTPUT =
      new FileOutputStream(FileDescriptor.out) {
        @Override
        public void close() {}
      };

  private static void mark(String line) throws IOException {
    OUTPUT.write(("\n@harness " + line + "\n").getBytes(StandardCharsets.UTF_8));
  }

  /** Runs the program in classes of its own, waits for its threads, and gives its status. */
  private static int run(Map<String, byte[]> classes, String signature) {
    System.setOut(new PrintStream(OUTPUT));
    try {
      Method entry = find(classes, signature);
      if (entry == null) {
        System.err.println("@harness found no " + signature);
        return 1;
      }
      entry.setAccessible(true);
      if (entry.getName().equals("main")) {
        entry.invoke(receiver(entry), (Object) new String[0]);
      } else {
        call(entry);
      }
      Thread[] threads = new Thread[Thread.activeCount()];
      for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
        if (thread != Thread.currentThread() && !thread.isDaemon()) {
          thread.join();
        }
      }
      return 0;
    } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
      Throwable error = wrapper.getCause();
      error.setStackTrace(
          Arrays.stream(error.getStackTrace())
              .filter(frame -> SOURCE.equals(frame.getFileName()))
              .toArray(StackTraceElement[]::new));
      error.printStackTrace();
    } catch (ReflectiveOperationException | IOException | InterruptedException error) {
      error.printStackTrace();
    }
    return 1;
  }

  /** Loads the classes afresh and finds the method, in a class of the judge's naming if it can. */
  private static Method find(Map<String, byte[]> classes, String signature)
      throws ClassNotFoundException {
    ClassLoader loader =
        new ClassLoader(Harness.class.getClassLoader().getParent()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] code = classes.get(name);
            return code == null ? super.findClass(name) : defineClass(name, code, 0, code.length);
          }
        };
    Method found = null;
    for (String name : classes.keySet()) {
      for (Method method : loader.loadClass(name).getDeclaredMethods()) {
        StringJoiner own = new StringJoiner(", ", method.getName() + "(", ")");
        for (Class<?> type : method.getParameterTypes()) {
          // The judge's call widens an int.
          own.add(type == long.class ? "int" : type.getSimpleName());
        }
        if (own.toString().equals(signature)
            && (found == null || name.matches("(.*[.$])?(Solution|Main)"))) {
          found = method;
        }
      }
    }
    return found;
  }

  private static Object receiver(Method method) throws ReflectiveOperationException {
    return Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass());
  }

  /** An inner class needs an instance of the class round it. */
  private static Object create(Class<?> type) throws ReflectiveOperationException {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Class<?> outer = type.getEnclosingClass();
    Constructor<?> constructor =
        isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return isInner ? constructor.newInstance(create(outer)) : constructor.newInstance();
  }

  private static void call(Method solution) throws ReflectiveOperationException, IOException {
    StringBuilder text = new StringBuilder();
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      text.append(line).append(' ');
    }
    StringTokenizer tokens = new StringTokenizer(text.toString());
    StringTokenizer originals = new StringTokenizer(text.toString());
    Class<?>[] types = solution.getParameterTypes();
    while (tokens.hasMoreTokens()) {
      Object[] arguments = new Object[types.length];
      for (int index = 0; index < types.length; index++) {
        arguments[index] = read(types[index], tokens);
      }
      Object receiver = receiver(solution);
      mark("calling");
      Object returned = solution.invoke(receiver, arguments);
      for (int index = 0; index < types.length; index++) {
        if (!Objects.deepEquals(arguments[index], read(types[index], originals))) {
          mark("changed " + index);
        }
      }
      mark("returned " + asJson(returned));
    }
  }

  private static Object read(Class<?> type, StringTokenizer tokens) {
    String token = tokens.nextToken();
    if (!type.isArray()) {
      return type == String.class ? token : Integer.valueOf(token);
    }
    Object list = Array.newInstance(type.getComponentType(), Integer.parseInt(token));
    for (int index = 0; index < Array.getLength(list); index++) {
      Array.set(list, index, read(type.getComponentType(), tokens));
    }
    return list;
  }

  /** A collection passes for an array, as it does with the judge. */
  private static String asJson(Object value) {
    StringJoiner list = new StringJoiner(", ", "[", "]");
    if (value instanceof Iterable) {
      for (Object element : (Iterable<?>) value) {
        list.add(asJson(element));
      }
    } else if (value != null && value.getClass().isArray()) {
      for (int index = 0; index < Array.getLength(value); index++) {
        list.add(asJson(Array.get(value, index)));
      }
    } else if (value == null || value instanceof Number || value instanceof Boolean) {
      return String.valueOf(value);
    } else {
      return "\"" + value.toString().replace("\n", "\\n") + "\"";
    }
    return list.toString();
  }

  /** Compiles in memory, where a public class need not be named after its file. */
  private static final class Compilation extends ForwardingJavaFileManager<JavaFileManager> {
    private final List<String> classes = new ArrayList<>();

    private Compilation(JavaFileManager files) {
      super(files);
    }

    static boolean run() throws IOException {
      String text = new String(Files.readAllBytes(Paths.get(SOURCE)), StandardCharsets.UTF_8);
      JavaFileObject source =
          new SimpleJavaFileObject(URI.create(SOURCE), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
              return text;
            }

            @Override
            public boolean isNameCompatible(String name, Kind kind) {
              return !name.endsWith("-info");
            }
          };
      JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
      Compilation files = new Compilation(compiler.getStandardFileManager(null, null, null));
      List<String> options = Arrays.asList("-proc:none", "-nowarn", "-g");
      boolean compiled =
          compiler.getTask(null, files, null, options, null, Collections.singleton(source)).call();
      Files.write(Paths.get(CLASSES), files.classes);
      return compiled;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(URI.create(CLASSES), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              classes.add(name + " " + Base64.getEncoder().encodeToString(toByteArray()));
            }
          };
        }
      };
    }
  }
}
