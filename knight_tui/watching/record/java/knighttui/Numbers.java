package knighttui;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Lists the whole numbers that a recursive method can reach, as in "row=2 col=1 .count=5 ".
 *
 * <p>Python later works out which of the numbers are the knight's square. A name that begins with
 * a dot is a field, and any other is an argument. No code of the student's is run to get a number.
 */
final class Numbers {
    private static final int MOST_NUMBERS = 40;
    private static final int MOST_LEVELS = 2; // of objects within objects, as in move.square.row
    private static final int LONGEST_SQUARE = 3; // a row, a column, and perhaps a step
    private static final int LONGEST_KEY = 12;
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();

    private final Class<?> owner;
    private final String[] names;
    private final StringBuilder text = new StringBuilder();
    private int count;

    /** The owner is the method's class. The names are its parameters, and perhaps "this". */
    Numbers(Class<?> owner, String names) {
        this.owner = owner;
        this.names = names.split(" ");
    }

    /** Returns the numbers of one call, which has a value for each of the names. */
    String inCall(Object[] values) {
        text.setLength(0);
        count = 0;
        for (int at = 0; at < values.length; at++) {
            if (!names[at].equals("this")) {
                add(names[at], values[at], MOST_LEVELS);
            } else {
                addWantedFields(values[at].getClass(), values[at]);
            }
        }
        addWantedFields(owner, null);
        return text.toString();
    }

    /**
     * Adds the fields of an object, or the static fields of the type if the object is null. Once
     * the search's methods are known, only the fields that hold the square are wanted.
     */
    private void addWantedFields(Class<?> type, Object object) {
        boolean wantsAll = Trial.METHODS.isEmpty();
        if (!wantsAll && Trial.FIELDS.isEmpty()) {
            return;
        }
        for (Field field : fieldsOf(type)) {
            boolean isWanted = wantsAll || Trial.FIELDS.contains(field.getName());
            if (isWanted && Modifier.isStatic(field.getModifiers()) == (object == null)) {
                add("." + field.getName(), read(field, object), MOST_LEVELS);
            }
        }
    }

    /** Returns a queue's key as one word, or ? if the key is an object of the student's own. */
    static String keyText(Object key) {
        if (key instanceof Character && !Character.isLetterOrDigit((Character) key)) {
            return String.valueOf((int) (Character) key);
        }
        if (key instanceof Integer) {
            return key.toString();
        }
        if (key instanceof Number || key instanceof Character || key instanceof String) {
            String word = key.toString().replaceAll("[^\\w.-]", "_");
            return word.isEmpty() ? "?" : word.substring(0, Math.min(word.length(), LONGEST_KEY));
        }
        return "?";
    }

    private void add(String name, Object value, int levels) {
        if (value == null || count == MOST_NUMBERS) {
            return;
        }
        if (value instanceof Integer || value instanceof Long || value instanceof Short
                || value instanceof Byte) {
            text.append(name).append('=').append(value).append(' ');
            count++;
        } else if (levels > 0) {
            addParts(name, value, levels - 1);
        }
    }

    private void addParts(String name, Object value, int levels) {
        boolean isJavas = value.getClass().getModule().isNamed();
        if (value instanceof int[] && ((int[]) value).length <= LONGEST_SQUARE) {
            int[] parts = (int[]) value;
            for (int at = 0; at < parts.length; at++) {
                add(name + "[" + at + "]", parts[at], levels);
            }
        } else if (isJavas && value instanceof Deque) {
            add(name + "[first]", ((Deque<?>) value).peekFirst(), levels);
            add(name + "[last]", ((Deque<?>) value).peekLast(), levels);
        } else if (isJavas && value instanceof List && !((List<?>) value).isEmpty()) {
            List<?> list = (List<?>) value;
            add(name + "[first]", list.get(0), levels);
            add(name + "[last]", list.get(list.size() - 1), levels);
        } else {
            addFields(name, value, levels);
        }
    }

    private void addFields(String name, Object value, int levels) {
        for (Field field : fieldsOf(value.getClass())) {
            if (!Modifier.isStatic(field.getModifiers())) {
                add(name + "." + field.getName(), read(field, value), levels);
            }
        }
    }

    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = FIELDS.get(type);
        if (fields == null) {
            fields = new ArrayList<>();
            // Java's own classes, such as Point, show only their public fields.
            boolean isStudents = Callers.isStudents(type.getName()) && !type.getModule().isNamed();
            for (Field field : isStudents ? type.getDeclaredFields() : type.getFields()) {
                if (field.trySetAccessible()) {
                    fields.add(field);
                }
            }
            if (isStudents && type.getSuperclass() != null) {
                fields.addAll(fieldsOf(type.getSuperclass()));
            }
            FIELDS.put(type, fields);
        }
        return fields;
    }

    private static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException error) {
            return null;
        }
    }
}
