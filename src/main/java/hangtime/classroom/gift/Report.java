package hangtime.classroom.gift;

import hangtime.course.files.Problem;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What could not be carried over from one file. */
final class Report {
    private static final int LONGEST = 300;
    private final String file;
    private final Set<Problem> problems = new LinkedHashSet<>();

    Report(String file) {
        this.file = file;
    }

    void warn(int line, String message) {
        problems.add(Problem.warning(file, line, brief(message)));
    }

    void error(int line, String message) {
        problems.add(Problem.error(file, line, brief(message)));
    }

    List<Problem> problems() {
        return problems.stream().sorted(Comparator.comparingInt(Problem::line)).toList();
    }

    private static String brief(String message) {
        return message.length() <= LONGEST
                ? message
                : message.substring(0, LONGEST / 2) + "…" + message.substring(message.length() - LONGEST / 2);
    }
}
