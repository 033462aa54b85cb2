package knighttui;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The whole numbers within a call's reach, as name=value. Two of them, or one, are its square.
 *
 * <p>A name that begins with a dot is a field, and not an argument. None of the student's code is
 * run to get a number.
 */
final class Numbers {
    private static final int MOST_NUMBERS = 40;
    private static final int DEEPEST_LOOK = 2;
    private static final int LONGEST_SQUARE = 3; // a row, a column, and perhaps a step
    private static final int LONGEST_KEY = 12;
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();

    private final StringBuilder text = new StringBuilder();
    private int count;

    private Numbers() {}

    static String within(Class<?> owner, String names, Object[] values) {
        Numbers numbers = new Numbers();
        String[] each = names.split(" ");
        for (int at = 0; at < values.length; at++) {
            if (!each[at].equals("this")) {
                numbers.add(each[at], values[at], DEEPEST_LOOK);
            } else {
                numbers.addWantedFields(values[at].getClass(), values[at]);
            }
        }
        numbers.addWantedFields(owner, null);
        return numbers.text.toString();
    }

    /** The static fields, if there is no object. Once the square is known, few are wanted. */
    private void addWantedFields(Class<?> type, Object object) {
        for (Field field : fieldsOf(type)) {
            boolean isWanted = Trial.METHODS.isEmpty() || Trial.FIELDS.contains(field.getName());
            if (isWanted && Modifier.isStatic(field.getModifiers()) == (object == null)) {
                add("." + field.getName(), read(field, object), DEEPEST_LOOK);
            }
        }
    }

    /** A queue's key as one word, or ? if it is an object of the student's own. */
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
