package hangtime.lab.child;

import hangtime.course.code.Trouble;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Objects;

/** Puts what a running program threw into a beginner's words, at the student's own line. */
final class Crashes {
    private Crashes() {}

    static Trouble explain(Throwable thrown) {
        Throwable cause = thrown;
        while ((cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError)
                && cause.getCause() != null) {
            cause = cause.getCause();
        }
        return Trouble.at(lineIn(cause.getStackTrace()), plainly(cause));
    }

    /** The innermost of the student's lines in a stack, or 0. */
    static int lineIn(StackTraceElement[] stack) {
        return Arrays.stream(stack)
                .filter(call -> (Source.CLASS_NAME + ".java").equals(call.getFileName()))
                .mapToInt(call -> call.getLineNumber() - 1)
                .filter(line -> line > 0)
                .findFirst()
                .orElse(0);
    }

    private static String plainly(Throwable cause) {
        String detail = Objects.requireNonNullElse(cause.getMessage(), "");
        if (cause instanceof OutputCapture.Flood) {
            return "Your code printed more than the limit of 1 MB. A step runs many times a second, so print less often.";
        } else if (cause instanceof StackOverflowError) {
            return "A method keeps calling itself and never returns. The game calls step again for you.";
        } else if (cause instanceof OutOfMemoryError) {
            return "Your code used more than the limit of 256 MB of memory. Is a list or an array growing without end?";
        } else if (cause instanceof ArithmeticException && detail.contains("zero")) {
            return "A whole number was divided by zero.";
        } else if (cause instanceof NullPointerException) {
            return "A variable is null here: it was declared, but never given an object with new.";
        } else if (cause instanceof IndexOutOfBoundsException) {
            return "An index is outside its array or list, which counts from 0. " + detail;
        }
        return "Your code threw " + cause.getClass().getSimpleName()
                + (detail.isEmpty() ? "." : ": " + detail.substring(0, Math.min(detail.length(), 300)));
    }
}
