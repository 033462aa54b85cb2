package knighttui.compiler;

import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;

/**
 * Which of the student's methods call which.
 *
 * <p>A method is identified by its name and its number of parameters, as in go/2. So a call also
 * counts as a call of every method that may override the one that it names.
 */
final class CallGraph extends TreePathScanner<Void, String> {
    private final Program program;
    private final Map<String, List<Call>> callsBy = new HashMap<>();

    CallGraph(Program program) {
        this.program = program;
    }

    /** Lists each FILE:LINE where the method is called from within a call of itself. */
    List<String> recursiveCallsOf(MethodTree method) {
        String key = keyOf(method);
        List<String> places = new ArrayList<>();
        List<String> reached = new ArrayList<>(List.of(key));
        for (int at = 0; at < reached.size(); at++) {
            for (Call call : callsBy.getOrDefault(reached.get(at), List.of())) {
                if (call.callee.equals(key)) {
                    places.add(call.place);
                } else if (!reached.contains(call.callee)) {
                    reached.add(call.callee);
                }
            }
        }
        return places;
    }

    @Override
    public Void visitMethod(MethodTree method, String outer) {
        callsBy.putIfAbsent(keyOf(method), new ArrayList<>());
        return super.visitMethod(method, keyOf(method));
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, String caller) {
        noteACall(caller);
        return super.visitMethodInvocation(call, caller);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree reference, String caller) {
        noteACall(caller);
        return super.visitMemberReference(reference, caller);
    }

    private void noteACall(String caller) {
        Element callee = program.trees.getElement(getCurrentPath());
        if (caller != null && callee instanceof ExecutableElement && program.declares(callee)) {
            int parameters = ((ExecutableElement) callee).getParameters().size();
            String key = callee.getSimpleName() + "/" + parameters;
            callsBy.get(caller).add(new Call(key, program.placeOf(getCurrentPath())));
        }
    }

    private static String keyOf(MethodTree method) {
        return method.getName() + "/" + method.getParameters().size();
    }

    private static final class Call {
        final String callee;
        final String place;

        Call(String callee, String place) {
            this.callee = callee;
            this.place = place;
        }
    }
}
