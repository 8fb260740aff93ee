package hangtime.text;

import java.util.Collection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A name that is not among the known ones. It keeps what was probably meant, so that the line can be shown mended. */
public final class UnknownNameException extends BadInputException {
    private final String name;
    private final @Nullable String meant;

    public UnknownNameException(String kind, String name, Collection<String> known) {
        this(kind, name, known, Names.nearest(name, known));
    }

    public UnknownNameException(String kind, String name, Collection<String> known, Optional<String> meant) {
        super(Names.unknown(kind, name, known, meant));
        this.name = name;
        this.meant = meant.orElse(null);
    }

    public String name() {
        return name;
    }

    public Optional<String> meant() {
        return Optional.ofNullable(meant);
    }
}
