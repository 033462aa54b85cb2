package knighttui;

import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Replaces Java's random numbers, so that a program with random ties always gets one mark. */
public final class Chance {
    private static final Random DICE = new Random(0);

    private Chance() {}

    public static long seed() {
        return DICE.nextLong();
    }

    public static double random() {
        return DICE.nextDouble();
    }

    public static void shuffle(List<?> items) {
        Collections.shuffle(items, DICE);
    }
}
