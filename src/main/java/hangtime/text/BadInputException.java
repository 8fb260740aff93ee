package hangtime.text;

import static java.util.Objects.requireNonNull;

import java.util.Objects;

/** Something a person typed or wrote cannot be used. The message is for them, and is shown without a stack trace. */
public class BadInputException extends RuntimeException {
    public BadInputException(String message) {
        super(message);
    }

    /** A library's complaint, as the end of a sentence. */
    public static String wordsOf(Throwable failure) {
        String message = Objects.requireNonNullElse(failure.getMessage(), "no reason was given");
        return message.endsWith(".") ? message : message + ".";
    }

    public String reason() {
        return requireNonNull(getMessage());
    }
}
