package hangtime.course;

import hangtime.course.files.Mend;
import hangtime.course.files.Slip;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;

/** Notices a block that was never closed, and so has swallowed what follows it. */
final class OpenFence {
    private static final Pattern MISTYPED = Pattern.compile("[`'´‘’\"~]{2,}\\h*");
    private static final Pattern PART_OF_BLOCK = Pattern.compile("(?:\\h|- |[a-z][a-z-]*:).*");

    private OpenFence() {}

    static Optional<Slip> of(FencedCodeBlock fence, int line) {
        String marks = fence.getFenceCharacter().repeat(Objects.requireNonNullElse(fence.getOpeningFenceLength(), 3));
        List<String> lines = fence.getLiteral().lines().toList();
        if (fence.getClosingFenceLength() != null && lines.stream().noneMatch(text -> text.startsWith(marks))) {
            return Optional.empty();
        }
        int end = 0;
        for (int at = 0; at < lines.size(); at++) {
            String text = lines.get(at);
            if (MISTYPED.matcher(text).matches()) {
                return Optional.of(new Slip(
                        line + 1 + at,
                        "A block must end with the same marks that it starts with.",
                        Mend.of(line + 1 + at, marks)));
            } else if (text.startsWith(marks)
                    || (at > end
                            && !text.isBlank()
                            && !PART_OF_BLOCK.matcher(text).matches())) {
                break;
            } else if (!text.isBlank()) {
                end = at + 1;
            }
        }
        return Optional.of(new Slip(
                line,
                "This block is never closed, so it swallows the text after it.",
                new Mend(line + 1 + end, 0, List.of(marks))));
    }
}
