package knighttui;

import java.time.Instant;

/** Replaces Java's clocks. Each recursive call adds time, so every machine gives the same run. */
public final class Clock {
    private static final long BEGAN_NANOS = System.nanoTime();
    private static final long BEGAN_MILLIS = System.currentTimeMillis();

    private static volatile double simulatedSeconds;

    private Clock() {}

    public static long nanoTime() {
        return BEGAN_NANOS + elapsedNanos();
    }

    public static long currentTimeMillis() {
        return BEGAN_MILLIS + elapsedNanos() / 1_000_000;
    }

    public static Instant now() {
        return Instant.ofEpochMilli(BEGAN_MILLIS).plusNanos(elapsedNanos());
    }

    static void advance(double seconds) {
        if (seconds > 0) {
            simulatedSeconds += seconds;
        }
    }

    private static long elapsedNanos() {
        Recorder.look();
        return Trial.REAL_CLOCK ? System.nanoTime() - BEGAN_NANOS : (long) (simulatedSeconds * 1e9);
    }
}
