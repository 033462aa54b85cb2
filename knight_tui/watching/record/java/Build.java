import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a student's program so that it tells the Recorder of each recursive call.
 *
 * <p>Usage: java Build.java REPORT CLASSES LIBRARY CLASSPATH FILE...
 *
 * <p>Code is only ever added within a line, so every line keeps its number. The report has a line
 * for each class with a main method, and for each error.
 */
public final class Build {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final List<String> REPORT = new ArrayList<>();

    private Build() {}

    public static void main(String[] args) throws IOException {
        List<String> options = List.of(
                "-d", args[1], "-sourcepath", args[2], "-classpath", args[3],
                "-encoding", "UTF-8", "-Xprefer:source", "-proc:none", "-nowarn");
        List<JavaFileObject> originals = new ArrayList<>();
        for (String name : List.of(args).subList(4, args.length)) {
            originals.add(new Source(Path.of(name), Files.readString(Path.of(name))));
        }
        if (!errorsIn(withRecording(originals), options).isEmpty()) {
            // The student must see the errors of the program as it was written.
            List<String> errors = errorsIn(originals, options);
            REPORT.addAll(errors.isEmpty() ? List.of("unrecordable") : errors);
        }
        Files.write(Path.of(args[0]), REPORT, StandardCharsets.UTF_8);
    }

    private static List<String> errorsIn(List<JavaFileObject> files, List<String> options) {
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        COMPILER.getTask(null, null, found, options, null, files).call();
        List<String> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> each : found.getDiagnostics()) {
            if (each.getKind() == Diagnostic.Kind.ERROR) {
                String file = each.getSource() == null ? "" : nameOf(each.getSource());
                String message = each.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ");
                errors.add("error " + file + ":" + each.getLineNumber() + " " + message);
            }
        }
        return errors;
    }

    private static List<JavaFileObject> withRecording(List<JavaFileObject> files)
            throws IOException {
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        JavacTask task = (JavacTask) COMPILER.getTask(null, null, found, null, null, files);
        Iterable<? extends CompilationUnitTree> units = task.parse();
        if (found.getDiagnostics().stream().anyMatch(d -> d.getKind() == Diagnostic.Kind.ERROR)) {
            return files;
        }
        CallGraph calls = new CallGraph();
        calls.scan(units, null);
        List<JavaFileObject> edited = new ArrayList<>();
        for (CompilationUnitTree unit : units) {
            Editor editor = new Editor(unit, Trees.instance(task).getSourcePositions(), calls);
            editor.scan(unit, false);
            edited.add(new Source(Path.of(unit.getSourceFile().toUri()), editor.result()));
        }
        return edited;
    }

    private static String nameOf(JavaFileObject file) {
        return Path.of(file.toUri()).getFileName().toString();
    }

    /** A file's text, held in memory. */
    private static final class Source extends SimpleJavaFileObject {
        private final String text;

        Source(Path path, String text) {
            super(path.toUri(), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    /** Which methods call which. It goes by name, so it may find too many, but never too few. */
    private static final class CallGraph extends TreeScanner<Void, Set<String>> {
        private final Map<String, Set<String>> callees = new HashMap<>();

        boolean isRecursive(String method) {
            Set<String> reached = new HashSet<>();
            Deque<String> waiting = new ArrayDeque<>(callees.get(method));
            while (!waiting.isEmpty()) {
                String next = waiting.pop();
                if (reached.add(next)) {
                    waiting.addAll(callees.getOrDefault(next, Set.of()));
                }
            }
            return reached.contains(method);
        }

        @Override
        public Void visitMethod(MethodTree method, Set<String> outer) {
            String name = method.getName().toString();
            return super.visitMethod(method, callees.computeIfAbsent(name, n -> new HashSet<>()));
        }

        @Override
        public Void visitMethodInvocation(MethodInvocationTree call, Set<String> called) {
            Tree target = call.getMethodSelect();
            if (called != null && target instanceof IdentifierTree) {
                called.add(((IdentifierTree) target).getName().toString());
            } else if (called != null && target instanceof MemberSelectTree) {
                called.add(((MemberSelectTree) target).getIdentifier().toString());
            }
            return super.visitMethodInvocation(call, called);
        }

        @Override
        public Void visitMemberReference(MemberReferenceTree reference, Set<String> called) {
            if (called != null) {
                called.add(reference.getName().toString());
            }
            return super.visitMemberReference(reference, called);
        }
    }

    /** Edits one file. Its flag says whether a return statement here ends a recorded method. */
    private static final class Editor extends TreeScanner<Void, Boolean> {
        private static final Set<String> CLOCKS = Set.of(
                "System.nanoTime", "System.currentTimeMillis", "Instant.now",
                "java.lang.System.nanoTime", "java.lang.System.currentTimeMillis",
                "java.time.Instant.now");

        private final CompilationUnitTree unit;
        private final SourcePositions positions;
        private final CallGraph calls;
        private final TreeMap<Long, String> additions = new TreeMap<>();
        private final Map<Long, Long> removals = new HashMap<>();
        private String className = "";

        Editor(CompilationUnitTree unit, SourcePositions positions, CallGraph calls) {
            this.unit = unit;
            this.positions = positions;
            this.calls = calls;
        }

        String result() throws IOException {
            StringBuilder text = new StringBuilder(unit.getSourceFile().getCharContent(true));
            // From the end, so that no edit moves the ones that are still to be made.
            for (long at : additions.descendingKeySet()) {
                long end = removals.getOrDefault(at, at);
                text.replace((int) at, (int) end, additions.get(at));
            }
            return text.toString();
        }

        @Override
        public Void visitClass(ClassTree type, Boolean isRecorded) {
            String outer = className;
            if (!outer.isEmpty()) {
                className = outer + "$" + type.getSimpleName();
            } else if (unit.getPackageName() != null) {
                className = unit.getPackageName() + "." + type.getSimpleName();
            } else {
                className = type.getSimpleName().toString();
            }
            super.visitClass(type, false);
            className = outer;
            return null;
        }

        @Override
        public Void visitLambdaExpression(LambdaExpressionTree lambda, Boolean isRecorded) {
            return super.visitLambdaExpression(lambda, false);
        }

        @Override
        public Void visitMethod(MethodTree method, Boolean outerIsRecorded) {
            if (method.getBody() == null) {
                return null;
            }
            String name = method.getName().toString();
            if (name.equals("main")) {
                REPORT.add("main " + nameOf(unit.getSourceFile()) + " " + className);
                add(start(method.getBody()) + 1, "knighttui.Recorder.begin();");
            }
            boolean isConstructor = method.getReturnType() == null;
            if (isConstructor || !calls.isRecursive(name)) {
                return super.visitMethod(method, false);
            }
            long closingBrace = end(method.getBody()) - 1;
            add(start(method.getBody()) + 1, entering(method));
            add(start(method.getBody()) + 1, "int $line = " + lineAt(closingBrace) + "; try {");
            super.visitMethod(method, true);
            add(closingBrace, "} catch (java.lang.Throwable $error) { $line = 0; throw $error; }");
            add(closingBrace, "finally { knighttui.Recorder.leave($method, $line); }");
            return null;
        }

        @Override
        public Void visitReturn(ReturnTree statement, Boolean isRecorded) {
            if (!isRecorded) {
                return super.visitReturn(statement, false);
            }
            add(start(statement), "{ $line = " + lineAt(start(statement)) + "; ");
            super.visitReturn(statement, true);
            add(end(statement), "}");
            return null;
        }

        @Override
        public Void visitMethodInvocation(MethodInvocationTree call, Boolean isRecorded) {
            Tree target = call.getMethodSelect();
            if (target instanceof MemberSelectTree && call.getArguments().isEmpty()
                    && CLOCKS.contains(target.toString())) {
                Tree owner = ((MemberSelectTree) target).getExpression();
                add(start(owner), "knighttui.Clock");
                removals.put(start(owner), end(owner));
            }
            return super.visitMethodInvocation(call, isRecorded);
        }

        private String entering(MethodTree method) {
            List<String> names = new ArrayList<>();
            for (VariableTree parameter : method.getParameters()) {
                names.add(parameter.getName().toString());
            }
            if (!method.getModifiers().getFlags().contains(Modifier.STATIC)) {
                names.add("this");
            }
            // Two methods may share a name and even a line, but not a position.
            String label = method.getName() + "@" + nameOf(unit.getSourceFile()) + ":"
                    + lineAt(start(method)) + "@" + start(method);
            return "final java.lang.String $method = \"" + label + "\";"
                    + "knighttui.Recorder.enter($method, \"" + String.join(" ", names) + "\","
                    + "new java.lang.Object[] {" + String.join(", ", names) + "});";
        }

        private void add(long position, String code) {
            additions.merge(position, code, String::concat);
        }

        private long start(Tree tree) {
            return positions.getStartPosition(unit, tree);
        }

        private long end(Tree tree) {
            return positions.getEndPosition(unit, tree);
        }

        private long lineAt(long position) {
            return unit.getLineMap().getLineNumber(position);
        }
    }
}
