package knighttui;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The file in which a run is logged. A full disk ends the run with an exit status of its own. */
final class Log {
    private static final int CANNOT_WRITE = 74; // the exit status that programs.py looks for
    private static final int MOST_UNWRITTEN = 16_000; // characters

    // A line is put together apart, so that a stack overflow cannot leave half of it in the log.
    private final StringBuilder line = new StringBuilder();
    private final StringBuilder unwritten = new StringBuilder();
    private OutputStream file;
    private boolean isClosed;

    Log(String name) {
        try {
            file = new FileOutputStream(name); // the classes of java.nio.file are slower to load
        } catch (IOException error) {
            giveUp();
        }
    }

    /** Adds one line to the log. */
    void write(Object... words) {
        if (isClosed) {
            return;
        }
        line.setLength(0);
        for (Object word : words) {
            line.append(word).append(' ');
        }
        unwritten.append(line.append('\n'));
        if (unwritten.length() > MOST_UNWRITTEN) {
            flush();
        }
    }

    void flush() {
        try {
            file.write(unwritten.toString().getBytes(StandardCharsets.UTF_8));
            unwritten.setLength(0);
        } catch (IOException error) {
            giveUp();
        }
    }

    void close() {
        isClosed = true;
        flush();
    }

    private static void giveUp() {
        Runtime.getRuntime().halt(CANNOT_WRITE);
    }
}
