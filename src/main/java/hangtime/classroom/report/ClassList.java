package hangtime.classroom.report;

import hangtime.classroom.classlist.Spellings;
import hangtime.journal.StudentName;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Who should have handed in. */
public record ClassList(List<String> names) {
    public static final ClassList NONE = new ClassList(List.of());

    /** Order and accents matter only where they tell two names on the list apart, as with Hùng and Hưng. */
    private static final List<Function<String, ?>> STRICTEST_FIRST =
            List.of(ClassList::wordsOf, name -> wordsOf(name).stream().sorted().toList(), StudentName::of);

    /**
     * The result of calling the register.
     *
     * @param unlisted those who handed in under a name that is not on the list
     */
    public record Register(List<String> missing, List<String> unlisted) {}

    private record Name(String written, StudentName plain, List<StudentName> spellings) {
        Name(String written) {
            this(written, StudentName.of(written), Spellings.of(written));
        }

        /** Whether one is the other with its spaces elsewhere, or with a middle name more. */
        boolean isNear(Name other) {
            List<String> own = plain.words();
            List<String> theirs = other.plain.words();
            return !Collections.disjoint(spellings, other.spellings)
                    || (Math.min(own.size(), theirs.size()) > 1
                            && (own.containsAll(theirs) || theirs.containsAll(own)));
        }
    }

    /** Each hand-in answers for one name. A name that is nearly the same will do, if only one fits. */
    public Register call(List<String> handedIn) {
        if (names.isEmpty()) {
            return new Register(List.of(), List.of());
        }
        Map<StudentName, Deque<Name>> waiting = new LinkedHashMap<>();
        names.stream()
                .map(Name::new)
                .forEach(name -> waiting.computeIfAbsent(name.plain(), any -> new ArrayDeque<>())
                        .add(name));
        List<String> unlisted = new ArrayList<>(handedIn);
        for (Function<String, ?> spelling : STRICTEST_FIRST) {
            unlisted.removeIf(name -> {
                Deque<Name> alike = waiting.getOrDefault(StudentName.of(name), new ArrayDeque<>());
                return alike.stream()
                        .filter(listed -> spelling.apply(listed.written()).equals(spelling.apply(name)))
                        .findFirst()
                        .map(alike::remove)
                        .orElse(false);
            });
        }
        unlisted.removeIf(name -> {
            Name given = new Name(name);
            List<Deque<Name>> near = waiting.values().stream()
                    .filter(listed -> !listed.isEmpty() && listed.element().isNear(given))
                    .toList();
            return near.size() == 1 && near.get(0).poll() != null;
        });
        return new Register(
                waiting.values().stream()
                        .flatMap(Deque::stream)
                        .map(Name::written)
                        .toList(),
                unlisted);
    }

    /** A name's words as they are said, so that what follows a comma comes first. */
    private static List<String> wordsOf(String name) {
        String said = Normalizer.normalize(name, Normalizer.Form.NFC).replaceFirst("([^,]*),(.*)", "$2 $1");
        return List.of(said.toLowerCase(Locale.ROOT).strip().split(" +", -1));
    }
}
