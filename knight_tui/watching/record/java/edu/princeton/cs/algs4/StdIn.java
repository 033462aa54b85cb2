package edu.princeton.cs.algs4;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Scanner;

/** Standard input, with the API of the course's class. */
public final class StdIn {
    private static final Scanner INPUT = new Scanner(System.in, StandardCharsets.UTF_8);

    private StdIn() {}

    public static boolean isEmpty() {
        return !INPUT.hasNext();
    }

    public static boolean hasNextLine() {
        return INPUT.hasNextLine();
    }

    public static boolean hasNextChar() {
        return INPUT.hasNextLine();
    }

    /** The next line, or null if there is none. */
    public static String readLine() {
        return INPUT.hasNextLine() ? INPUT.nextLine() : null;
    }

    public static char readChar() {
        String next = INPUT.findWithinHorizon("(?s).", 1);
        return (next == null ? readString() : next).charAt(0);
    }

    public static String readString() {
        return INPUT.next();
    }

    public static byte readByte() {
        return Byte.parseByte(readString());
    }

    public static short readShort() {
        return Short.parseShort(readString());
    }

    public static int readInt() {
        return Integer.parseInt(readString());
    }

    public static long readLong() {
        return Long.parseLong(readString());
    }

    public static float readFloat() {
        return Float.parseFloat(readString());
    }

    public static double readDouble() {
        return Double.parseDouble(readString());
    }

    public static boolean readBoolean() {
        String word = readString();
        return word.equals("1") || word.equalsIgnoreCase("true");
    }

    public static String readAll() {
        String rest = INPUT.findWithinHorizon("(?s).+", 0);
        return rest == null ? "" : rest;
    }

    public static String[] readAllLines() {
        return readAll().lines().toArray(String[]::new);
    }

    public static String[] readAllStrings() {
        return INPUT.tokens().toArray(String[]::new);
    }

    public static int[] readAllInts() {
        return Arrays.stream(readAllStrings()).mapToInt(Integer::parseInt).toArray();
    }

    public static long[] readAllLongs() {
        return Arrays.stream(readAllStrings()).mapToLong(Long::parseLong).toArray();
    }

    public static double[] readAllDoubles() {
        return Arrays.stream(readAllStrings()).mapToDouble(Double::parseDouble).toArray();
    }

    // These are the older names of three of the methods above.
    public static String[] readStrings() { return readAllStrings(); }
    public static int[] readInts() { return readAllInts(); }
    public static double[] readDoubles() { return readAllDoubles(); }
}
