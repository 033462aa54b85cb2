package knighttui;

import java.util.HashMap;
import java.util.Map;

/** Writes the log of a run: its recursive calls, its queues and its looks at the clock. */
public final class Recorder {
    private static final long BEGAN = System.nanoTime();
    private static final Log LOG = new Log(Trial.LOG);
    private static final Watchdog WATCHDOG = new Watchdog();
    private static final Map<String, Numbers> NUMBERS = new HashMap<>(); // for each method

    private static Thread thread = Thread.currentThread();
    private static long calls;
    private static long returns;
    private static long starts;
    private static long uses;
    private static long looks;
    private static int queues;
    private static int depth;
    private static boolean isRetreating;
    private static String lineOfInsert;

    // These are about the present start, which is the outermost call that has not returned.
    private static long callsBeforeStart;
    private static int deepest;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                finish("exit", "-");
            }
        });
        WATCHDOG.start();
    }

    private Recorder() {}

    /** Each main method calls this, so that even a program that never recurses is watched. */
    public static synchronized void begin() {
        thread = Thread.currentThread();
    }

    /**
     * Logs a call of a recursive method. If the recursion calls the method from only one line, then
     * caller is that FILE:LINE, which saves reading the stack. Otherwise caller is empty.
     */
    public static synchronized void enter(
            String method, String caller, String names, Object[] values) {
        if (!isRecorded(method)) {
            return;
        }
        if (depth > 0 && thread != Thread.currentThread()) {
            stop("threads", "-");
        }
        if (calls == Trial.MOST_CALLS || (depth == 0 && starts == Trial.MOST_STARTS)) {
            stop("calls", "-");
        }
        if (depth == 0) {
            beginAStart();
        }
        calls++;
        depth++;
        deepest = Math.max(deepest, depth);
        isRetreating |= depth == Trial.RETREAT_FROM;
        Clock.advance(Trial.TICK);
        if (isInDetail()) {
            if (!NUMBERS.containsKey(method)) {
                NUMBERS.put(method, new Numbers(Callers.owner(), names));
            }
            String line = depth > 1 && !caller.isEmpty() ? caller : Callers.line(1);
            LOG.write("call", method, line, NUMBERS.get(method).inCall(values));
        }
    }

    /** Logs the end of a call, with the line of its return, or 0 if an exception ended it. */
    public static synchronized void leave(String method, int line) {
        if (!isRecorded(method)) {
            return;
        }
        returns++;
        depth--;
        isRetreating &= depth > Trial.RETREAT_TO;
        if (depth == 0) {
            writeTheTime();
            Clock.advance(Trial.PAUSE);
        }
        if (isInDetail()) {
            LOG.write("return", method, line);
        } else if (depth == 0) {
            LOG.write("summary", calls - callsBeforeStart, deepest, "ended");
        }
    }

    /** Gives a new queue its number. */
    public static synchronized int newQueue() {
        queues++;
        return queues;
    }

    /** Whether the queues are to give their greatest key first, in this trial. */
    public static boolean reversesQueues() {
        return Trial.REVERSES_QUEUES;
    }

    /** The edited program passes the index of each insert through this, to tell us its line. */
    public static int onLine(String line, int index) {
        lineOfInsert = line;
        return index;
    }

    public static void insert(int queue, int index, Object key) {
        String told = lineOfInsert;
        lineOfInsert = null;
        if (logsUses()) {
            // Reading the stack is slow, but the Editor does not see every way to call insert.
            String line = told != null ? told : Callers.line(0);
            logUse("insert", queue, index, Numbers.keyText(key), line);
        }
    }

    public static void take(int queue, int index) {
        if (logsUses()) {
            logUse("take", queue, index);
        }
    }

    /** Logs that the program asked what a queue holds. Returns true if it must be emptied. */
    public static boolean ask(int queue) {
        if (logsUses()) {
            logUse("ask", queue);
        }
        if (isRetreating) {
            synchronized (Recorder.class) {
                LOG.write("emptied");
            }
        }
        return isRetreating;
    }

    static synchronized void look() {
        if (depth > 0 && isInDetail() && looks++ < Trial.MOST_USES) {
            LOG.write("look", Callers.line(0));
        }
    }

    static synchronized Thread thread() {
        return thread;
    }

    /** Returns a number that grows for as long as the search makes calls and returns. */
    static synchronized long progress() {
        return calls + returns;
    }

    /** Returns the number of the present start, or 0 between two starts. */
    static synchronized long start() {
        return depth == 0 ? 0 : starts;
    }

    /** Ends the student's program at once, and logs why. */
    static synchronized void stop(String why, String line) {
        finish(why, line);
        Runtime.getRuntime().halt(0);
    }

    static synchronized void flush() {
        LOG.flush();
    }

    private static void beginAStart() {
        thread = Thread.currentThread();
        callsBeforeStart = calls;
        deepest = 0;
        starts++;
        writeTheTime();
    }

    private static synchronized void finish(String why, String line) {
        writeTheTime();
        if (depth > 0 && !isInDetail()) {
            LOG.write("summary", calls - callsBeforeStart, deepest, "open");
        }
        LOG.write("stop", why, line, WATCHDOG.seconds());
        LOG.close();
    }

    private static boolean isRecorded(String method) {
        return Trial.METHODS.isEmpty() || Trial.METHODS.contains(method);
    }

    /** Whether each step is still logged. The rest of a long start is only summed up. */
    private static boolean isInDetail() {
        return calls - callsBeforeStart <= Trial.CALLS_IN_DETAIL;
    }

    /** Whether uses of queues are still logged. It takes no lock, as it runs millions of times. */
    private static boolean logsUses() {
        return uses < Trial.MOST_USES && isInDetail();
    }

    private static synchronized void logUse(Object... words) {
        uses++;
        LOG.write(words);
    }

    private static void writeTheTime() {
        LOG.write("time", (System.nanoTime() - BEGAN) / 1000);
    }
}
