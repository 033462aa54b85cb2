import java.io.File;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import javax.tools.ToolProvider;

/**
 * Does many small jobs in one Java process, since starting Java costs more than the jobs do.
 *
 * <p>"compile COURSE FILE..." compiles each file by itself, into the folder that it is in.
 * "run FOLDER CLASS SECONDS ARGUMENTS..." runs a freshly loaded class for each list of arguments.
 */
public class Runs {
    public static void main(String[] args) throws Exception {
        for (int at = args[0].equals("compile") ? 2 : 4; at < args.length; at++) {
            if (args[0].equals("compile")) compile(args[1], new File(args[at]));
            else run(new File(args[1]), args[2], Double.parseDouble(args[3]), args[at]);
        }
    }

    static void compile(String course, File file) {
        ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-d", file.getParent(), file.getPath(), course);
    }

    @SuppressWarnings("deprecation")
    static void run(File folder, String name, double seconds, String arguments) throws Exception {
        System.out.println("\n@run " + arguments);
        Class<?> program = new URLClassLoader(new URL[] {folder.toURI().toURL()}).loadClass(name);
        Thread thread = new Thread(() -> {
            try {
                program.getMethod("main", String[].class).invoke(null, (Object) arguments.split(" "));
            } catch (ReflectiveOperationException | LinkageError error) {
                System.out.println("\n@crashes");
            }
        });
        thread.start();
        for (thread.join(100); thread.isAlive(); thread.join(100)) {
            if (ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) > seconds * 1e9) {
                System.out.println("\n@hangs");
                Runtime.getRuntime().halt(0);
            }
        }
    }
}
