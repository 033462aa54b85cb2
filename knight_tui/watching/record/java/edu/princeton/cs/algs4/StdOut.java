package edu.princeton.cs.algs4;

import java.util.Locale;

/** Standard output, with the API of the course's class. A number is printed by being boxed. */
public final class StdOut {
    private StdOut() {}

    public static void print() {
        System.out.flush();
    }

    public static void print(Object value) {
        System.out.print(value);
        System.out.flush();
    }

    public static void println() {
        System.out.println();
    }

    public static void println(Object value) {
        System.out.println(value);
    }

    public static void printf(String format, Object... values) {
        printf(Locale.US, format, values);
    }

    public static void printf(Locale locale, String format, Object... values) {
        print(String.format(locale, format, values));
    }

    public static void close() {
        System.out.flush();
    }
}
