package knighttui.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePathScanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/**
 * Adds the recording to one file. Code is added within lines, so each line keeps its number.
 *
 * <p>The flag of each visit says whether a return statement here ends a recorded method.
 */
final class Editor extends TreePathScanner<Void, Boolean> {
    private static final Map<String, String> REPLACEMENTS = Map.of(
            "java.lang.System.nanoTime()", "knighttui.Clock",
            "java.lang.System.currentTimeMillis()", "knighttui.Clock",
            "java.time.Instant.now()", "knighttui.Clock",
            "java.lang.Math.random()", "knighttui.Chance",
            "java.util.Collections.shuffle(java.util.List<?>)", "knighttui.Chance");
    private static final String INSERT = "edu.princeton.cs.algs4.IndexMinPQ.insert(";

    private final Program program;
    private final CompilationUnitTree unit;
    private final CallGraph calls;
    private final List<String> report;
    private final TreeMap<Long, String> additions = new TreeMap<>();
    private final Map<Long, Long> removals = new HashMap<>();

    Editor(Program program, CompilationUnitTree unit, CallGraph calls, List<String> report) {
        this.program = program;
        this.unit = unit;
        this.calls = calls;
        this.report = report;
    }

    String result() throws IOException {
        StringBuilder text = new StringBuilder(unit.getSourceFile().getCharContent(true));
        // The last edit is made first, so that no edit moves the ones that are still to be made.
        for (long at : additions.descendingKeySet()) {
            long end = removals.getOrDefault(at, at);
            text.replace((int) at, (int) end, additions.get(at));
        }
        return text.toString();
    }

    @Override
    public Void visitClass(ClassTree type, Boolean isRecorded) {
        return super.visitClass(type, false);
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Boolean isRecorded) {
        return super.visitLambdaExpression(lambda, false);
    }

    @Override
    public Void visitMethod(MethodTree method, Boolean outerIsRecorded) {
        boolean isConstructor = method.getReturnType() == null;
        if (isConstructor || method.getBody() == null || end(method.getBody()) < 0) {
            return super.visitMethod(method, false);
        }
        long opening = start(method.getBody()) + 1;
        if (method.getName().contentEquals("main")) {
            reportMain((ExecutableElement) currentElement());
            add(opening, "knighttui.Recorder.begin();");
            return super.visitMethod(method, false);
        }
        List<String> callers = calls.recursiveCallsOf(method);
        if (callers.isEmpty()) {
            return super.visitMethod(method, false);
        }
        report.add("recursive " + method.getName());
        long closing = end(method.getBody()) - 1;
        add(opening, entering(method, callers.size() == 1 ? callers.get(0) : ""));
        add(opening, "int $line = " + lineAt(closing) + "; try {");
        super.visitMethod(method, true);
        add(closing, "} catch (java.lang.Throwable $error) { $line = 0; throw $error; }");
        add(closing, "finally { knighttui.Recorder.leave($method, $line); }");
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
        replaceIfNeeded(call.getMethodSelect(), ".");
        Element method = currentElement();
        if (!Program.fullName(method).startsWith(INSERT) || program.declares(method)) {
            return super.visitMethodInvocation(call, isRecorded);
        }
        Tree index = call.getArguments().get(0);
        String place = program.placeOf(getCurrentPath());
        add(start(index), "knighttui.Recorder.onLine(\"" + place + "\", ");
        super.visitMethodInvocation(call, isRecorded);
        add(end(index), ")");
        return null;
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree reference, Boolean isRecorded) {
        replaceIfNeeded(reference, "::");
        return super.visitMemberReference(reference, isRecorded);
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Boolean isRecorded) {
        if (Program.fullName(currentElement()).equals("java.util.Random.Random()")) {
            add(end(creation) - 1, "knighttui.Chance.seed()");
        }
        return super.visitNewClass(creation, isRecorded);
    }

    /**
     * Reports a method named main, with its form. Every Java starts a classic one, which is public
     * static void main(String[] args). Java 25 also starts a short one, such as void main().
     */
    private void reportMain(ExecutableElement main) {
        boolean takesArguments = main.toString().matches("main\\(java.lang.String(\\[]|\\.{3})\\)");
        boolean isVoid = main.getReturnType().getKind() == TypeKind.VOID;
        Set<Modifier> modifiers = main.getModifiers();
        String form = "invalid";
        if (isVoid && (takesArguments || main.getParameters().isEmpty())
                && !modifiers.contains(Modifier.PRIVATE)) {
            boolean isAsUsual = modifiers.containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC));
            form = takesArguments && isAsUsual ? "classic" : "short";
        }
        TypeElement owner = (TypeElement) main.getEnclosingElement();
        report.add("main " + Program.nameOf(unit.getSourceFile()) + " " + form + " "
                + program.task.getElements().getBinaryName(owner));
    }

    /** Replaces a call of Java's clock or random numbers with a call of Clock or Chance. */
    private void replaceIfNeeded(Tree name, String separator) {
        Element method = currentElement();
        String ours = REPLACEMENTS.get(Program.fullName(method));
        if (ours != null) {
            String lineBreaks = "\n".repeat((int) (lineAt(end(name)) - lineAt(start(name))));
            add(start(name), ours + separator + method.getSimpleName() + lineBreaks);
            removals.put(start(name), end(name));
        }
    }

    /** Returns the code that tells the Recorder of a call of this method, and of its arguments. */
    private String entering(MethodTree method, String caller) {
        List<String> names = new ArrayList<>();
        for (VariableTree parameter : method.getParameters()) {
            names.add(parameter.getName().toString());
        }
        if (!method.getModifiers().getFlags().contains(Modifier.STATIC)) {
            names.add("this");
        }
        // Two methods may share a name and even a line, but not a position.
        String place = program.placeOf(getCurrentPath());
        String label = method.getName() + "@" + place + "@" + start(method);
        return "final java.lang.String $method = \"" + label + "\";"
                + "knighttui.Recorder.enter($method, \"" + caller + "\", "
                + "\"" + String.join(" ", names) + "\", "
                + "new java.lang.Object[] {" + String.join(", ", names) + "});";
    }

    private Element currentElement() {
        return program.trees.getElement(getCurrentPath());
    }

    private void add(long position, String code) {
        additions.merge(position, code, String::concat);
    }

    private long start(Tree tree) {
        return program.trees.getSourcePositions().getStartPosition(unit, tree);
    }

    private long end(Tree tree) {
        return program.trees.getSourcePositions().getEndPosition(unit, tree);
    }

    private long lineAt(long position) {
        return unit.getLineMap().getLineNumber(position);
    }
}
