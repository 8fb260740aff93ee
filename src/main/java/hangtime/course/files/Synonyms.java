package hangtime.course.files;

import hangtime.text.Names;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The words that authors guess for a key or for a kind of block. */
public final class Synonyms {
    /** Each real name and its guesses. Where a guess fits two names that are both on offer, the first wins. */
    private static final List<Map.Entry<String, String>> GUESSES = List.of(
            Map.entry("ask", "question q prompt stem text task problem question-text instructions"),
            Map.entry("choices", "options option alternatives responses"),
            Map.entry("why", "explanation explain feedback reason because rationale solution working"),
            Map.entry("answer", "correct correct-answer right-answer result ans value"),
            Map.entry("correct", "right is-correct is-right answer"),
            Map.entry("text", "option choice label answer left term"),
            Map.entry("match", "right definition answer"),
            Map.entry("within", "tolerance margin error accuracy precision"),
            Map.entry("hint", "clue tip help"),
            Map.entry("hints", "clues tips"),
            Map.entry("several", "multiple multi multi-select"),
            Map.entry("mistakes", "errors wrong wrong-answers"),
            Map.entry("vary", "variables vars random randomise randomize"),
            Map.entry("pairs", "matches matching"),
            Map.entry("use", "simulator simulation sim type model"),
            Map.entry("sim", "simulator simulation"),
            Map.entry("set", "settings parameters params values"),
            Map.entry("controls", "sliders slider"),
            Map.entry("plot", "graph graphs chart"),
            Map.entry("show", "instruments tools display"),
            Map.entry("caption", "description note"),
            Map.entry("title", "name heading"),
            Map.entry("label", "name title text"),
            Map.entry("goals", "target targets"),
            Map.entry("at-least", "min minimum from above"),
            Map.entry("at-most", "max maximum to below"),
            Map.entry("from", "min minimum start"),
            Map.entry("to", "max maximum end"),
            Map.entry("file", "path source src"),
            Map.entry("lessons", "files pages"),
            Map.entry("parts", "chapters sections units modules topics"),
            Map.entry("quiz", "question questions mcq multiple-choice test"),
            Map.entry("predict", "prediction"),
            Map.entry("journal", "reflection reflect"));

    private Synonyms() {}

    /** The name on offer that a word stands for, or is a misspelling of. */
    public static Optional<String> meant(String word, Collection<String> offered) {
        String plain = Names.plain(word);
        return GUESSES.stream()
                .filter(guess -> offered.contains(guess.getKey())
                        && List.of(guess.getValue().split(" ")).contains(plain))
                .map(Map.Entry::getKey)
                .findFirst()
                .or(() -> Names.nearest(word, offered));
    }
}
