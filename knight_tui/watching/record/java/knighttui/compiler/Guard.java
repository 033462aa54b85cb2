package knighttui.compiler;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Reports each use of something that is not in allowed.txt.
 *
 * <p>The guard checks what a name means, and not how it is written. So a method reference, a static
 * import or an inherited method counts as the member that it leads to.
 */
final class Guard extends TreePathScanner<Void, Void> {
    private final Program program;
    private final AllowList allowed;
    private final List<String> report;

    Guard(Program program, AllowList allowed, List<String> report) {
        this.program = program;
        this.allowed = allowed;
        this.report = report;
    }

    @Override
    public Void visitPackage(PackageTree heading, Void unused) {
        String name = heading.getPackageName().toString();
        if (name.equals("knighttui") || name.startsWith("knighttui.")) {
            refuse(name);
        }
        return null;
    }

    @Override
    public Void visitImport(ImportTree statement, Void unused) {
        return null; // an import runs no code, and each use of its name is checked
    }

    @Override
    public Void visitAnnotation(AnnotationTree annotation, Void unused) {
        return null; // an annotation holds no code that runs
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        if (method.getModifiers().getFlags().contains(Modifier.NATIVE)) {
            refuse("a native method");
        }
        return super.visitMethod(method, unused);
    }

    @Override
    public Void visitIdentifier(IdentifierTree name, Void unused) {
        check();
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree select, Void unused) {
        if (!isAnArray(select.getExpression()) && !select.getIdentifier().contentEquals("class")) {
            check();
        }
        return super.visitMemberSelect(select, unused);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree reference, Void unused) {
        if (!isAnArray(reference.getQualifierExpression())) {
            check();
        }
        return super.visitMemberReference(reference, unused);
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void unused) {
        check();
        return super.visitNewClass(creation, unused);
    }

    private void check() {
        Element used = program.trees.getElement(getCurrentPath());
        if (used == null || used instanceof PackageElement || program.declares(used)) {
            return;
        }
        if (used instanceof TypeElement) {
            // Naming one of Java's classes is harmless. A library's class may run code as it loads.
            if (!isJavas(used) && !allowed.knows((TypeElement) used)) {
                refuse(used.toString());
            }
            return;
        }
        Element owner = used.getEnclosingElement();
        if (used.getKind() != ElementKind.CONSTRUCTOR) {
            if (!allowed.allows(used) && !overridesAListedMethod(used, owner.asType())
                    && !asksForTheLineSeparator(used)) {
                refuse(owner + "." + used.getSimpleName());
            }
        } else if (!allowed.allows(used) && !isABasicException(owner)) {
            refuse("new " + owner);
        }
    }

    /**
     * Whether the member overrides a method that is on the list, in any supertype of this type. A
     * program could call such a member anyway, by a cast to the supertype.
     */
    private boolean overridesAListedMethod(Element member, TypeMirror type) {
        for (TypeMirror parent : program.task.getTypes().directSupertypes(type)) {
            for (Element other : program.task.getTypes().asElement(parent).getEnclosedElements()) {
                if (overrides(member, other) && allowed.allows(other)) {
                    return true;
                }
            }
            if (overridesAListedMethod(member, parent)) {
                return true;
            }
        }
        return false;
    }

    private boolean overrides(Element member, Element other) {
        return member.getKind() == ElementKind.METHOD && other.getKind() == ElementKind.METHOD
                && program.task.getElements().overrides((ExecutableElement) member,
                        (ExecutableElement) other, (TypeElement) member.getEnclosingElement());
    }

    /** Whether this is the call System.getProperty("line.separator"), with that very literal. */
    private boolean asksForTheLineSeparator(Element method) {
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        if (!Program.fullName(method).startsWith("java.lang.System.getProperty(")
                || !(parent instanceof MethodInvocationTree)) {
            return false;
        }
        MethodInvocationTree call = (MethodInvocationTree) parent;
        return call.getMethodSelect() == getCurrentPath().getLeaf()
                && call.getArguments().get(0).toString().equals("\"line.separator\"");
    }

    private boolean isAnArray(Tree child) {
        TypeMirror type = program.trees.getTypeMirror(new TreePath(getCurrentPath(), child));
        return type != null && type.getKind() == TypeKind.ARRAY;
    }

    private boolean isJavas(Element type) {
        return !program.task.getElements().getModuleOf(type).isUnnamed();
    }

    private boolean isABasicException(Element type) {
        Element throwable = program.task.getElements().getTypeElement("java.lang.Throwable");
        return program.task.getTypes().isSubtype(type.asType(), throwable.asType())
                && program.task.getElements().getModuleOf(type).toString().equals("java.base");
    }

    private void refuse(String what) {
        report.add("outside " + program.placeOf(getCurrentPath()) + " " + what);
    }
}
