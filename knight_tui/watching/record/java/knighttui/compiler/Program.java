package knighttui.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.tools.JavaFileObject;

/** The student's files, after the compiler has worked out what each name in them means. */
final class Program {
    final JavacTask task;
    final Trees trees;
    final Iterable<? extends CompilationUnitTree> units;
    private final Set<Element> classes = new HashSet<>();

    Program(JavacTask task, Iterable<? extends CompilationUnitTree> units) {
        this.task = task;
        this.trees = Trees.instance(task);
        this.units = units;
        for (CompilationUnitTree unit : units) {
            for (Tree type : unit.getTypeDecls()) {
                classes.add(trees.getElement(new TreePath(new TreePath(unit), type)));
            }
        }
    }

    static String nameOf(JavaFileObject file) {
        return Path.of(file.toUri()).getFileName().toString();
    }

    /** Returns a name such as java.lang.Math.abs(int), or "" if there is no member. */
    static String fullName(Element member) {
        return member == null ? "" : member.getEnclosingElement() + "." + member;
    }

    /** Whether the student wrote this class or member. */
    boolean declares(Element element) {
        for (Element outer = element; outer != null; outer = outer.getEnclosingElement()) {
            if (classes.contains(outer)) {
                return true;
            }
        }
        return false;
    }

    /** Returns FILE:LINE. Code that the compiler has added gets the line of the code around it. */
    String placeOf(TreePath path) {
        CompilationUnitTree unit = path.getCompilationUnit();
        long position = -1;
        for (TreePath at = path; at != null && position < 0; at = at.getParentPath()) {
            position = trees.getSourcePositions().getStartPosition(unit, at.getLeaf());
        }
        long line = unit.getLineMap().getLineNumber(Math.max(position, 0));
        return nameOf(unit.getSourceFile()) + ":" + line;
    }
}
