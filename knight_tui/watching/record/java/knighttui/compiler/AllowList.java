package knighttui.compiler;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** The members that a student's program may use, as allowed.txt gives them. */
final class AllowList {
    private final Set<String> wholeClasses = new HashSet<>();
    private final Set<String> members = new HashSet<>();
    private final Set<String> exceptions = new HashSet<>();

    AllowList() throws IOException {
        String text;
        try (InputStream file = AllowList.class.getResourceAsStream("allowed.txt")) {
            text = new String(file.readAllBytes(), StandardCharsets.UTF_8);
        }
        for (String line : text.split("\\R")) {
            List<String> words = List.of(line.split(" +"));
            if (line.startsWith("all ")) {
                addTo(wholeClasses, words);
            } else if (line.startsWith("only ")) {
                addTo(members, words);
            } else if (line.startsWith("not ")) {
                addTo(exceptions, words);
            }
        }
    }

    boolean knows(TypeElement type) {
        return wholeClasses.contains(type.toString());
    }

    boolean allows(Element member) {
        String owner = member.getEnclosingElement().toString();
        String name = nameOf(member);
        // The course's classes each have a main method, and some of those read files.
        if (name.equals("main") || exceptions.contains(owner + "." + name)) {
            return false;
        }
        return wholeClasses.contains(owner) || members.contains(owner + "." + name);
    }

    /** Returns the name in the list. A constructor's has its first parameter, as in new(File). */
    private static String nameOf(Element member) {
        if (member.getKind() != ElementKind.CONSTRUCTOR) {
            return member.getSimpleName().toString();
        }
        List<? extends VariableElement> parameters = ((ExecutableElement) member).getParameters();
        String first = parameters.isEmpty() ? "" : parameters.get(0).asType().toString();
        return "new(" + first.substring(first.lastIndexOf('.') + 1) + ")";
    }

    private static void addTo(Set<String> names, List<String> words) {
        for (String word : words.subList(2, words.size())) {
            names.add(words.get(1) + "." + word);
        }
    }
}
