package hangtime.course;

import hangtime.course.files.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What can be wrong with a glossary's terms, and with a link to one. */
final class GlossaryCheck {
    private GlossaryCheck() {}

    static List<Problem> problems(Glossary glossary) {
        String file = glossary.page().file();
        List<Problem> problems = new ArrayList<>();
        if (glossary.terms().isEmpty() && glossary.page().problems().isEmpty()) {
            problems.add(
                    Problem.warning(file, 1, "This glossary has no terms. Each is a heading such as \"## Mass\"."));
        }
        Map<String, Glossary.Term> seen = new HashMap<>();
        for (Glossary.Term term : glossary.terms()) {
            String named = "The term \"" + term.name() + "\"";
            Glossary.Term first = seen.putIfAbsent(term.anchor(), term);
            if (first != null) {
                problems.add(Problem.warning(
                        file, term.line(), named + " is already defined on line " + first.line() + "."));
            }
            if (term.definition().isEmpty()) {
                problems.add(Problem.warning(file, term.line(), named + " has no definition."));
            }
        }
        return problems;
    }

    /** A link with no anchor leads to the whole glossary. */
    static void verifyLink(Glossary glossary, Link link) {
        if (!link.anchor().isEmpty()) {
            glossary.term(link.anchor());
        }
    }
}
