package edu.princeton.cs.algs4;

import java.util.Locale;

/**
 * Standard output, with the API of the course's class.
 *
 * <p>The other classes in the course's jar were compiled to call the method for each primitive
 * type, so the methods that take an Object are not enough.
 */
public final class StdOut {
    private StdOut() {}

    public static void print() {
        System.out.flush();
    }

    public static void print(Object value) {
        System.out.print(value);
        System.out.flush();
    }

    public static void print(boolean value) { print((Object) value); }
    public static void print(char value) { print((Object) value); }
    public static void print(byte value) { print((Object) value); }
    public static void print(short value) { print((Object) value); }
    public static void print(int value) { print((Object) value); }
    public static void print(long value) { print((Object) value); }
    public static void print(float value) { print((Object) value); }
    public static void print(double value) { print((Object) value); }

    public static void println() {
        System.out.println();
    }

    public static void println(Object value) {
        System.out.println(value);
    }

    public static void println(boolean value) { println((Object) value); }
    public static void println(char value) { println((Object) value); }
    public static void println(byte value) { println((Object) value); }
    public static void println(short value) { println((Object) value); }
    public static void println(int value) { println((Object) value); }
    public static void println(long value) { println((Object) value); }
    public static void println(float value) { println((Object) value); }
    public static void println(double value) { println((Object) value); }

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
