package knighttui.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Mends imports of the course's classes, which some students' installations do not need. */
final class CourseImports {
    private static final String PREFIX = "edu.princeton.cs.algs4.";

    private CourseImports() {}

    /**
     * Returns the text of a file with an import for each class of the course that the compiler
     * could not find, and with no import of a class that is not here. Every line keeps its number.
     */
    static String mend(CompilationUnitTree unit,
            List<Diagnostic<? extends JavaFileObject>> errors, JavacTask task) throws IOException {
        String original = unit.getSourceFile().getCharContent(true).toString();
        StringBuilder text = new StringBuilder(original);
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        for (ImportTree statement : unit.getImports()) {
            String name = String.valueOf(statement.getQualifiedIdentifier());
            if (name.startsWith(PREFIX) && !name.endsWith("*") && !statement.isStatic()
                    && task.getElements().getTypeElement(name) == null) {
                int start = (int) positions.getStartPosition(unit, statement);
                int end = (int) positions.getEndPosition(unit, statement);
                text.replace(start, end, original.substring(start, end).replaceAll(".", " "));
            }
        }
        StringBuilder added = new StringBuilder();
        for (String name : unresolvedNames(unit, errors, original)) {
            // The comment marks an import as ours, so that no import is added twice.
            String statement = "import " + PREFIX + name + "/* added */;";
            boolean exists = task.getElements().getTypeElement(PREFIX + name) != null;
            added.append(exists && !original.contains(statement) ? statement : "");
        }
        PackageTree heading = unit.getPackage();
        int top = heading == null ? 0 : (int) positions.getEndPosition(unit, heading);
        return text.insert(top, added).toString();
    }

    private static Set<String> unresolvedNames(CompilationUnitTree unit,
            List<Diagnostic<? extends JavaFileObject>> errors, String text) {
        Set<String> names = new TreeSet<>();
        for (Diagnostic<? extends JavaFileObject> error : errors) {
            int start = (int) error.getStartPosition();
            int end = (int) error.getEndPosition();
            if (start < 0 || end < start
                    || !error.getSource().toUri().equals(unit.getSourceFile().toUri())) {
                continue;
            }
            if (error.getCode().startsWith("compiler.err.cant.resolve")) {
                names.add(text.substring(start, end));
            } else if (error.getMessage(Locale.ROOT).startsWith("java.util.Queue is abstract")) {
                names.add("Queue"); // Java's Queue is an interface, so a new Queue is the course's
            }
        }
        return names;
    }
}
