package knighttui;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.StackWalker.StackFrame;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.stream.Stream;

/** Writes the log of a run: its recursive calls, its queues and its looks at the clock. */
public final class Recorder {
    private static final StackWalker WALKER =
            StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final long BEGAN = System.nanoTime();

    private static Writer log;
    private static boolean hasStopped;
    private static Thread thread = Thread.currentThread();
    private static long calls;
    private static long returns;
    private static long uses;
    private static int queues;
    private static int depth;

    // These are about the present start, which is the outermost call that has not returned.
    private static long callsBeforeStart;
    private static long startBegan;
    private static int deepest;

    static {
        try {
            log = Files.newBufferedWriter(Path.of(Trial.LOG));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                finish("exit", "-");
            }
        });
        new Watchdog().start();
    }

    private Recorder() {}

    /** Each main method calls this, so that even a program that never recurses is watched. */
    public static synchronized void begin() {
        thread = Thread.currentThread();
    }

    public static synchronized void enter(String method, String names, Object[] values) {
        if (!isRecorded(method)) {
            return;
        }
        if (depth > 0 && thread != Thread.currentThread()) {
            stop("threads", "-");
        }
        if (calls == Trial.MOST_CALLS) {
            stop("calls", "-");
        }
        if (depth == 0) {
            thread = Thread.currentThread();
            callsBeforeStart = calls;
            startBegan = System.nanoTime();
            deepest = 0;
        }
        calls++;
        depth++;
        deepest = Math.max(deepest, depth);
        Clock.advance(Trial.TICK);
        if (isInDetail()) {
            StackFrame[] frames = WALKER.walk(Recorder::calleeAndCaller);
            String numbers = Numbers.within(frames[0].getDeclaringClass(), names, values);
            write("call", method, lineOf(frames[1]), micros(), numbers);
        }
    }

    /** The line is that of the return statement, or 0 if an exception ended the call. */
    public static synchronized void leave(String method, int line) {
        if (!isRecorded(method)) {
            return;
        }
        returns++;
        depth--;
        if (isInDetail()) {
            write("return", method, line, micros());
        } else if (depth == 0) {
            write("summary", calls - callsBeforeStart, deepest, micros(), "ended");
        }
        if (depth == 0) {
            Clock.advance(Trial.PAUSE);
        }
    }

    /** Gives a new queue its number. */
    public static synchronized int newQueue() {
        queues++;
        return queues;
    }

    public static synchronized void insert(int queue, int index, Object key) {
        if (logsAnotherUse()) {
            write("insert", queue, index, Numbers.keyText(key), callersLine());
        }
    }

    public static synchronized void take(int queue, int index) {
        if (logsAnotherUse()) {
            write("take", queue, index);
        }
    }

    /** The program has asked a queue how much it holds. */
    public static synchronized void ask(int queue) {
        if (logsAnotherUse()) {
            write("ask", queue);
        }
    }

    static synchronized void look() {
        if (depth > 0 && logsAnotherUse()) {
            write("look", callersLine());
        }
    }

    static synchronized Thread thread() {
        return thread;
    }

    /** A number that grows for as long as the search goes on. */
    static synchronized long progress() {
        return calls + returns;
    }

    static synchronized double secondsInThisStart() {
        return depth == 0 ? 0 : (System.nanoTime() - startBegan) / 1e9;
    }

    /** Ends the program at once. */
    static synchronized void stop(String why, String line) {
        finish(why, line);
        Runtime.getRuntime().halt(0);
    }

    static synchronized void flush() {
        try {
            log.flush();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Whether this code is the student's, and not Java's or ours. */
    static boolean isStudents(String className) {
        return !(className.startsWith("knighttui.") || className.startsWith("java.")
                || className.startsWith("jdk.") || className.startsWith("sun.")
                || className.endsWith("IndexMinPQ") || className.endsWith("Stopwatch")
                || className.endsWith("StdOut") || className.endsWith("StdIn"));
    }

    private static synchronized void finish(String why, String line) {
        if (depth > 0 && !isInDetail()) {
            write("summary", calls - callsBeforeStart, deepest, micros(), "open");
        }
        write("stop", why, line, micros());
        hasStopped = true;
        flush();
    }

    private static boolean isRecorded(String method) {
        return Trial.METHODS.isEmpty() || Trial.METHODS.contains(method);
    }

    private static boolean isInDetail() {
        return calls - callsBeforeStart <= Trial.CALLS_IN_DETAIL;
    }

    /** Counts one use of a queue or of the clock, and says whether it is to be logged. */
    private static boolean logsAnotherUse() {
        if (!isInDetail()) {
            return false;
        }
        uses++;
        return uses <= Trial.MOST_USES;
    }

    private static StackFrame[] calleeAndCaller(Stream<StackFrame> frames) {
        Iterator<StackFrame> outwards = frames.iterator();
        StackFrame callee = nextOfStudents(outwards);
        return new StackFrame[] {callee, nextOfStudents(outwards)};
    }

    private static String callersLine() {
        return lineOf(WALKER.walk(frames -> nextOfStudents(frames.iterator())));
    }

    private static StackFrame nextOfStudents(Iterator<StackFrame> frames) {
        while (frames.hasNext()) {
            StackFrame frame = frames.next();
            if (isStudents(frame.getDeclaringClass().getName())) {
                return frame;
            }
        }
        return null;
    }

    private static String lineOf(StackFrame frame) {
        return frame == null ? "-" : frame.getFileName() + ":" + frame.getLineNumber();
    }

    private static long micros() {
        return (System.nanoTime() - BEGAN) / 1000;
    }

    private static void write(Object... words) {
        if (hasStopped) {
            return;
        }
        StringBuilder line = new StringBuilder();
        for (Object word : words) {
            line.append(word).append(' ');
        }
        try {
            log.append(line).append('\n');
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
