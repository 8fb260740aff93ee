package hangtime.text;

import java.util.function.Function;

/** Lengths that cannot go together. A model knows only pixels, so whoever shows the message chooses its scale. */
public final class ConflictException extends BadInputException {
    private final String inMetres;

    public ConflictException(Function<Scale, String> wording) {
        super(wording.apply(Scale.PIXELS));
        inMetres = wording.apply(Scale.METRES);
    }

    public BadInputException on(Scale scale) {
        return scale == Scale.METRES ? new BadInputException(inMetres) : this;
    }
}
