package edu.princeton.cs.algs4;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import knighttui.Recorder;

/**
 * An indexed priority queue with the API of the course's class. It tells the Recorder of its use.
 *
 * <p>It is a binary heap that counts from 1 and compares keys only, like index_min_pq.py. So it
 * breaks ties as the course's does. Two trials make it behave otherwise, as trials.py explains.
 */
public class IndexMinPQ<Key extends Comparable<Key>> implements Iterable<Integer> {
    private static final int ABSENT = 0;

    private final int number = Recorder.newQueue();
    private final int[] indexAt;
    private final int[] positionOf;
    private final Key[] keys;
    private int count;

    /** An empty queue for the indices 0 to capacity - 1. */
    @SuppressWarnings({"unchecked", "rawtypes"}) // Java cannot make an array of Key
    public IndexMinPQ(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException("the capacity is negative: " + capacity);
        }
        indexAt = new int[capacity + 1];
        positionOf = new int[capacity];
        keys = (Key[]) new Comparable[capacity];
    }

    private IndexMinPQ(IndexMinPQ<Key> other) {
        indexAt = other.indexAt.clone();
        positionOf = other.positionOf.clone();
        keys = Arrays.copyOf(other.keys, other.keys.length);
        count = other.count;
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public int size() {
        if (Recorder.ask(number)) {
            Arrays.fill(positionOf, ABSENT);
            count = 0;
        }
        return count;
    }

    public boolean contains(int index) {
        if (index < 0 || index >= keys.length) {
            throw new IllegalArgumentException(
                    "index " + index + " does not fit a queue of capacity " + keys.length);
        }
        return positionOf[index] != ABSENT;
    }

    public void insert(int index, Key key) {
        Recorder.insert(number, index, key);
        if (contains(index)) {
            throw new IllegalArgumentException("index " + index + " is already in the queue");
        }
        keys[index] = key;
        count++;
        put(index, count);
        swim(count);
    }

    public int minIndex() {
        requireAnItem();
        Recorder.take(number, indexAt[1]);
        return indexAt[1];
    }

    public Key minKey() {
        requireAnItem();
        return keyAt(1);
    }

    public int delMin() {
        int index = minIndex();
        remove(index);
        return index;
    }

    public Key keyOf(int index) {
        requirePresent(index);
        return keys[index];
    }

    public void changeKey(int index, Key key) {
        requirePresent(index);
        Recorder.insert(number, index, key);
        keys[index] = key;
        swim(positionOf[index]);
        sink(positionOf[index]);
    }

    /** The older name of changeKey. */
    public void change(int index, Key key) {
        changeKey(index, key);
    }

    public void decreaseKey(int index, Key key) {
        if (key.compareTo(keyOf(index)) >= 0) {
            throw new IllegalArgumentException("the new key is not less than the old one");
        }
        changeKey(index, key);
    }

    public void increaseKey(int index, Key key) {
        if (key.compareTo(keyOf(index)) <= 0) {
            throw new IllegalArgumentException("the new key is not greater than the old one");
        }
        changeKey(index, key);
    }

    public void delete(int index) {
        requirePresent(index);
        remove(index);
    }

    /** The indices, from the least key to the greatest. The queue is left as it is. */
    @Override
    public Iterator<Integer> iterator() {
        // A copy made by inserting each item in heap order would have this same heap.
        IndexMinPQ<Key> copy = new IndexMinPQ<>(this);
        List<Integer> indices = new ArrayList<>();
        while (size() > 0 && copy.count > 0) {
            int index = copy.indexAt[1];
            Recorder.take(number, index);
            indices.add(index);
            copy.remove(index);
        }
        return indices.iterator();
    }

    private void remove(int index) {
        int position = positionOf[index];
        put(indexAt[count], position);
        count--;
        positionOf[index] = ABSENT;
        keys[index] = null;
        if (position <= count) {
            swim(position);
            sink(position);
        }
    }

    private void swim(int from) {
        int position = from;
        while (position > 1 && isGreater(position / 2, position)) {
            swap(position / 2, position);
            position /= 2;
        }
    }

    private void sink(int from) {
        int position = from;
        while (2 * position <= count) {
            int child = 2 * position;
            if (child < count && isGreater(child, child + 1)) {
                child++;
            }
            if (!isGreater(position, child)) {
                return;
            }
            swap(position, child);
            position = child;
        }
    }

    private boolean isGreater(int position, int other) {
        int comparison = keyAt(position).compareTo(keyAt(other));
        return Recorder.reversesQueues() ? comparison < 0 : comparison > 0;
    }

    private Key keyAt(int position) {
        return keys[indexAt[position]];
    }

    private void swap(int position, int other) {
        int index = indexAt[position];
        put(indexAt[other], position);
        put(index, other);
    }

    private void put(int index, int position) {
        indexAt[position] = index;
        positionOf[index] = position;
    }

    private void requireAnItem() {
        if (count == 0) {
            throw new NoSuchElementException("the queue is empty");
        }
    }

    private void requirePresent(int index) {
        if (!contains(index)) {
            throw new NoSuchElementException("index " + index + " is not in the queue");
        }
    }
}
