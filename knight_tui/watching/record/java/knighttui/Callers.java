package knighttui;

import java.lang.StackWalker.StackFrame;
import java.util.Iterator;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the student's own code on the stack. */
final class Callers implements Function<Stream<StackFrame>, StackFrame> {
    private static final StackWalker WALKER =
            StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    private final int toSkip;

    private Callers(int toSkip) {
        this.toSkip = toSkip;
    }

    /** Returns the class of the student's method that is nearest the top of the stack. */
    static Class<?> owner() {
        return WALKER.walk(new Callers(0)).getDeclaringClass();
    }

    /** Returns the FILE:LINE that the student's method is on, or its caller's if toSkip is 1. */
    static String line(int toSkip) {
        StackFrame frame = WALKER.walk(new Callers(toSkip));
        return frame == null ? "-" : frame.getFileName() + ":" + frame.getLineNumber();
    }

    /** Whether this class is the student's, and not Java's or ours. */
    static boolean isStudents(String className) {
        return !(className.startsWith("knighttui.") || className.startsWith("java.")
                || className.startsWith("jdk.") || className.startsWith("sun.")
                || className.endsWith("algs4.IndexMinPQ") || className.endsWith("algs4.Stopwatch"));
    }

    @Override
    public StackFrame apply(Stream<StackFrame> frames) {
        int skipped = 0;
        for (Iterator<StackFrame> outwards = frames.iterator(); outwards.hasNext(); ) {
            StackFrame frame = outwards.next();
            if (isStudents(frame.getDeclaringClass().getName()) && skipped++ == toSkip) {
                return frame;
            }
        }
        return null;
    }
}
