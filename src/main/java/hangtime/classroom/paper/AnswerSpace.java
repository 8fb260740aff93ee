package hangtime.classroom.paper;

import static hangtime.classroom.html.Html.escape;
import static hangtime.classroom.html.Html.tag;

/** Places to write. Rules are borders and not backgrounds, which a browser leaves out when it prints. */
final class AnswerSpace {
    private AnswerSpace() {}

    static String lines(int count) {
        return tag("div", "lines", "<div></div>".repeat(count));
    }

    static String working() {
        return tag("div", "working", "Working");
    }

    static String blank(String label, String unit) {
        return tag("p", "answer", escape(label) + " " + tag("span", "blank", "") + " " + escape(unit));
    }

    static String instruction(String text) {
        return tag("p", "aside", escape(text));
    }
}
