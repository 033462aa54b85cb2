package knighttui;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file in which a run is logged. If the disk is full, that must not look like a crash. */
final class Log {
    private static final int CANNOT_WRITE = 74; // the exit status that programs.py looks for

    private final StringBuilder line = new StringBuilder();
    private Writer file;
    private boolean isClosed;

    Log(String name) {
        try {
            file = Files.newBufferedWriter(Path.of(name));
        } catch (IOException error) {
            giveUp();
        }
    }

    void write(Object... words) {
        if (isClosed) {
            return;
        }
        line.setLength(0);
        for (Object word : words) {
            line.append(word).append(' ');
        }
        try {
            file.append(line.append('\n'));
        } catch (IOException error) {
            giveUp();
        }
    }

    void flush() {
        try {
            file.flush();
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
