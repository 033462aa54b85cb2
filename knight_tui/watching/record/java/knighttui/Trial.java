package knighttui;

import java.util.Set;

/** What is asked of this run. trials.py explains each setting. */
final class Trial {
    static final String LOG = System.getProperty("knight.log");
    static final Set<String> METHODS = words("knight.methods");
    static final Set<String> FIELDS = words("knight.fields");
    static final long MOST_STARTS = Long.getLong("knight.most_starts");
    static final long RETREAT_FROM = Long.getLong("knight.retreat_from");
    static final long RETREAT_TO = Long.getLong("knight.retreat_to");
    static final boolean REVERSES_QUEUES = Boolean.getBoolean("knight.reverses_queues");
    static final long MOST_CALLS = Long.getLong("knight.most_calls");
    static final long CALLS_IN_DETAIL = Long.getLong("knight.calls_in_detail");
    static final long MOST_USES = Long.getLong("knight.most_uses");
    static final double SECONDS = number("knight.seconds");
    static final double QUIET_SECONDS = number("knight.quiet_seconds");
    static final double LONGEST_START = number("knight.longest_start");
    static final boolean REAL_CLOCK = Boolean.getBoolean("knight.real_clock");
    static final double TICK = number("knight.tick");
    static final double PAUSE = number("knight.pause");

    private Trial() {}

    private static Set<String> words(String name) {
        String text = System.getProperty(name);
        return text.isEmpty() ? Set.of() : Set.of(text.split(" "));
    }

    private static double number(String name) {
        return Double.parseDouble(System.getProperty(name));
    }
}
