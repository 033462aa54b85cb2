package knighttui;

import java.lang.management.ManagementFactory;

/**
 * Stops a run that has used its time, or whose search no longer calls or returns.
 *
 * <p>It counts the processor time of the searching thread, so a busy machine does not mislead it.
 */
final class Watchdog extends Thread {
    // Most runs end before the first look, and so never load the classes that measure time.
    private static final long FIRST_LOOK_MILLIS = 400;
    private static final long BETWEEN_LOOKS_MILLIS = 50;

    private Thread watched;
    private double secondsOfWatched;
    private volatile double secondsInAll;

    Watchdog() {
        setDaemon(true);
    }

    /** Returns the processor time of the search, as it was last measured. */
    double seconds() {
        return secondsInAll;
    }

    @Override
    public void run() {
        try {
            Thread.sleep(FIRST_LOOK_MILLIS);
            watch();
        } catch (InterruptedException error) {
            Recorder.stop("threads", "-");
        }
    }

    private void watch() throws InterruptedException {
        long progress = -1;
        double quietSince = 0;
        long start = 0;
        double startedAt = 0;
        while (true) {
            measure();
            if (Recorder.progress() != progress) {
                progress = Recorder.progress();
                quietSince = secondsInAll;
            }
            if (secondsInAll - quietSince > Trial.QUIET_SECONDS) {
                Recorder.stop("loop", loopingLine());
            }
            if (secondsInAll > Trial.SECONDS) {
                Recorder.stop("time", "-");
            }
            if (Recorder.start() != start) {
                start = Recorder.start();
                startedAt = secondsInAll;
            }
            if (start > 0 && secondsInAll - startedAt > Trial.LONGEST_START) {
                Recorder.stop("start", "-");
            }
            Recorder.flush();
            Thread.sleep(BETWEEN_LOOKS_MILLIS);
        }
    }

    @SuppressWarnings("deprecation") // Java 11 has nothing newer than getId
    private void measure() {
        Thread thread = Recorder.thread();
        if (thread != watched) {
            watched = thread;
            secondsOfWatched = 0;
        }
        double seconds = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1e9;
        if (seconds > secondsOfWatched) {
            secondsInAll += seconds - secondsOfWatched;
            secondsOfWatched = seconds;
        }
    }

    private String loopingLine() {
        for (StackTraceElement frame : watched.getStackTrace()) {
            if (Callers.isStudents(frame.getClassName())) {
                return frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return "-";
    }
}
