// Plain stand-ins for the course's classes, so that the truth owes nothing to our recorder.
import java.lang.management.ManagementFactory;
import java.util.NoSuchElementException;

class StdOut {
    static void print(Object text) { System.out.print(text); }
    static void println(Object text) { System.out.println(text); }
    static void println() { System.out.println(); }
    static void printf(String format, Object... values) { System.out.printf(format, values); }
}

/** It counts processor time, so that a busy machine does not make a scan give up. */
class Stopwatch {
    private final double began = now();
    private double elapsed;
    private int looks;

    static double now() { return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9; }

    double elapsedTime() {
        if (++looks % 100 == 0) elapsed = now() - began; // asking the system is slow
        return elapsed;
    }
}

/** A binary heap of indices that counts from 1, which breaks ties as the exercise's queue does. */
class IndexMinPQ<Key extends Comparable<Key>> {
    private final int[] heap;
    private final Object[] keys;
    private int size;

    IndexMinPQ(int capacity) {
        heap = new int[capacity + 1];
        keys = new Object[capacity];
    }

    int size() { return size; }
    boolean isEmpty() { return size == 0; }

    void insert(int index, Key key) {
        if (keys[index] != null) throw new IllegalArgumentException("already in the queue");
        keys[index] = key;
        heap[++size] = index;
        for (int at = size; at > 1 && isGreater(at / 2, at); at /= 2) swap(at / 2, at);
    }

    int delMin() {
        if (size == 0) throw new NoSuchElementException("the queue is empty");
        int least = heap[1];
        swap(1, size--);
        for (int at = 1, child = 2; child <= size; at = child, child *= 2) {
            if (child < size && isGreater(child, child + 1)) child++;
            if (!isGreater(at, child)) break;
            swap(at, child);
        }
        keys[least] = null;
        return least;
    }

    @SuppressWarnings("unchecked")
    private boolean isGreater(int one, int other) {
        return ((Key) keys[heap[one]]).compareTo((Key) keys[heap[other]]) > 0;
    }

    private void swap(int one, int other) {
        int index = heap[one];
        heap[one] = heap[other];
        heap[other] = index;
    }
}
