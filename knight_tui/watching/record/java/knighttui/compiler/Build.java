package knighttui.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a student's program so that it tells the Recorder of each recursive call.
 *
 * <p>Usage: java Build REPORT CLASSES CLASSPATH FILE...
 *
 * <p>None of the student's code is run here. java_program.py reads the report.
 */
public final class Build {
    private static final List<String> REPORT = new ArrayList<>();
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    // The passes share one file manager, so that the libraries are opened only once.
    private static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);

    private Build() {}

    public static void main(String[] args) throws IOException {
        // With no -sourcepath, the compiler would take in any source on the class path, unchecked.
        List<String> options = List.of(
                "-d", args[1], "-sourcepath", args[1], "-classpath", args[2],
                "-encoding", "UTF-8", "-proc:none", "-nowarn",
                "-XDstringConcat=inline"); // the usual way of joining strings slows every start
        List<Source> originals = new ArrayList<>();
        for (String name : List.of(args).subList(3, args.length)) {
            originals.add(new Source(Path.of(name), Files.readString(Path.of(name))));
        }
        build(originals, options);
        REPORT.add("done");
        Files.write(Path.of(args[0]), REPORT);
    }

    /** Checks the files as they were written, and tries again if their imports can be mended. */
    private static void build(List<Source> files, List<String> options) throws IOException {
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        JavacTask task = newTask(files, options, found);
        Iterable<? extends CompilationUnitTree> units = task.parse();
        if (errorsIn(found).isEmpty()) {
            task.analyze();
            List<Source> mended = new ArrayList<>();
            boolean hasChanged = false;
            for (CompilationUnitTree unit : units) {
                String text = CourseImports.mend(unit, errorsIn(found), task);
                hasChanged |= !text.contentEquals(unit.getSourceFile().getCharContent(true));
                mended.add(new Source(unit, text));
            }
            if (hasChanged) {
                build(mended, options);
                return;
            }
        }
        for (Diagnostic<? extends JavaFileObject> error : errorsIn(found)) {
            String file = error.getSource() == null ? "-" : Program.nameOf(error.getSource());
            String message = error.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ");
            REPORT.add("error " + file + ":" + error.getLineNumber() + " " + message);
        }
        if (REPORT.isEmpty()) {
            compile(withRecording(new Program(task, units)), options);
        }
    }

    private static List<Source> withRecording(Program program) throws IOException {
        Guard guard = new Guard(program, new AllowList(), REPORT);
        CallGraph calls = new CallGraph(program);
        for (CompilationUnitTree unit : program.units) {
            guard.scan(unit, null);
            calls.scan(unit, null);
        }
        List<Source> edited = new ArrayList<>();
        for (CompilationUnitTree unit : program.units) {
            Editor editor = new Editor(program, unit, calls, REPORT);
            editor.scan(unit, false);
            edited.add(new Source(unit, editor.result()));
        }
        return edited;
    }

    private static void compile(List<Source> files, List<String> options) {
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        newTask(files, options, found).call();
        for (Diagnostic<? extends JavaFileObject> error : errorsIn(found)) {
            REPORT.add(error.getCode().endsWith("cant.write") ? "unwritten" : "unrecordable");
        }
    }

    private static JavacTask newTask(
            List<Source> files,
            List<String> options,
            DiagnosticCollector<JavaFileObject> found) {
        return (JavacTask) COMPILER.getTask(null, FILES, found, options, null, files);
    }

    private static List<Diagnostic<? extends JavaFileObject>> errorsIn(
            DiagnosticCollector<JavaFileObject> found) {
        List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> each : found.getDiagnostics()) {
            if (each.getKind() == Diagnostic.Kind.ERROR) {
                errors.add(each);
            }
        }
        return errors;
    }

    /** A file's text, held in memory. */
    private static final class Source extends SimpleJavaFileObject {
        private final String text;

        Source(Path path, String text) {
            super(path.toUri(), Kind.SOURCE);
            this.text = text;
        }

        Source(CompilationUnitTree original, String text) {
            this(Path.of(original.getSourceFile().toUri()), text);
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }
}
