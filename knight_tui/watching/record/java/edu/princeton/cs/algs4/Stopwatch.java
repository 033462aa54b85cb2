package edu.princeton.cs.algs4;

import knighttui.Clock;

/** A stopwatch with the API of the course's class. It reads the simulated clock. */
public class Stopwatch {
    private final long startedAt;

    public Stopwatch() {
        startedAt = Clock.currentTimeMillis();
    }

    /** The seconds since this stopwatch was made. */
    public double elapsedTime() {
        long millis = Clock.currentTimeMillis() - startedAt;
        return millis / 1000.0;
    }
}
