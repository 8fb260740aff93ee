package hangtime.engine;

import java.util.Optional;

/** Which release of Hangtime is running. */
public final class Release {
    private Release() {}

    /** From the jar's manifest or, in the self-contained app, from its module. */
    public static String version() {
        Module app = Release.class.getModule();
        return (app.isNamed()
                        ? app.getDescriptor().rawVersion()
                        : Optional.ofNullable(Release.class.getPackage().getImplementationVersion()))
                .orElse("(not packaged)");
    }
}
