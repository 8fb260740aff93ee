package hangtime.classroom.gift;

import hangtime.course.quiz.ChoiceKey;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The answers of a multiple-choice question, as the keys of a {@code quiz} block. */
record Choices(Excerpt source, Function<Excerpt, String> markdown, Report report) {
    /** A choice such as "None of the above" or "Both A and B", which makes sense only in the written order. */
    private static final Pattern POINTS_AT_OTHERS = Pattern.compile(
            "(?U)(?i:\\b(?:of the|all|both) (?:\\w+ )?(?:above|previous|preceding)\\W*$|\\b(?:all|none) of the above"
                    + "|\\b[ao]s anteriores|\\blas anteriores|ci-dessus|réponses précédentes|\\boben genannten|\\b(?:delle|le) precedenti|вышеперечисленн)"
                    + "|^(?i:(?:both |n?either |only )?(?:answers |options |choices )?\\(?[a-e]\\)?(?:, \\(?[a-e]\\)?){0,3},? (?:and|n?or|&) \\(?[b-e]\\)?"
                    + "(?: only| above| (?:are|is) (?:both |all )?(?:correct|right|true|wrong|false))?)\\.?$");

    private record Choice(Answer answer, String text) {}

    void addTo(Fields quiz, List<Answer> answers) {
        List<Choice> kept = withText(answers);
        boolean several = answers.stream().noneMatch(Answer::hasEquals);
        check(kept.stream().map(Choice::answer).toList(), several);
        Labels labels = new Labels(report);
        List<Object> items = new ArrayList<>();
        for (Choice choice : kept) {
            Answer answer = choice.answer();
            Fields item = labels.next(choice.text(), answer.text());
            if (answer.earnsAll() && !several) {
                item.with("correct", "true");
            } else if (answer.percent().signum() != 0) {
                item.with("credit", answer.credit());
            }
            if (answer.hasEquals() && !answer.earnsAll()) {
                report.warn(
                        answer.text().line(),
                        "This choice earns %s. Moodle gives full marks after =, and shows the weight as text, so write ~ before a weight."
                                .formatted(answer.credit()));
            }
            items.add(item.with("why", markdown.apply(answer.feedback())).item());
        }
        if (several || answers.stream().filter(Answer::earnsAll).count() > 1) {
            quiz.with("several", String.valueOf(several));
        }
        quiz.with("shuffle", mayShuffle(kept) ? "true" : "").with("choices", items);
    }

    /** Moodle drops an empty choice too. */
    private List<Choice> withText(List<Answer> answers) {
        List<Choice> kept = new ArrayList<>();
        for (Answer answer : answers) {
            String text = markdown.apply(answer.text());
            if (!text.isEmpty()) {
                kept.add(new Choice(answer, text));
            } else if (answer.percent().signum() > 0 || answers.size() <= 2) {
                throw Answer.emptyAt(answer.text());
            } else {
                report.warn(
                        answer.text().line(),
                        "An empty choice is left out. Write \\~ and \\# for those signs as text.");
            }
        }
        return kept;
    }

    private void check(List<Answer> answers, boolean several) {
        double total = answers.stream()
                .mapToDouble(answer -> Math.max(0, answer.percent().doubleValue()))
                .sum();
        if (answers.size() < 2) {
            throw source.problem("A multiple-choice question needs at least two answers.");
        }
        if (!several) {
            Answer.needOneRight(answers, source);
        } else if (total / 100 < ChoiceKey.NEARLY_ALL) {
            throw source.problem("No answer is marked =, and the weights do not add up to 100%.");
        }
    }

    private boolean mayShuffle(List<Choice> choices) {
        for (Choice choice : choices) {
            if (POINTS_AT_OTHERS.matcher(choice.text()).find()) {
                report.warn(
                        choice.answer().text().line(),
                        "This choice seems to point at the others by their place, so the question is not shuffled.");
                return false;
            }
        }
        return true;
    }
}
