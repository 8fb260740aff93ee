package hangtime.text;

import static java.util.Objects.requireNonNull;

/** Something a person typed or wrote cannot be used. The message is for them, and is shown without a stack trace. */
public class BadInputException extends RuntimeException {
    public BadInputException(String message) {
        super(message);
    }

    public String reason() {
        return requireNonNull(getMessage());
    }
}
