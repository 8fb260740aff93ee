package hangtime.course.files;

import static java.util.Objects.requireNonNull;

import hangtime.engine.BadInputException;
import hangtime.engine.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** A course in a folder, which may be a folder inside a zip. */
final class FolderFiles extends CourseFiles {
    private static final long LARGEST_ZIP = 500L * 1024 * 1024;
    private static final Pattern MARKDOWN = Pattern.compile("(?i)[^.].*\\.(md|markdown)");

    private static final Pattern OUTLINE = Pattern.compile("(?i)course\\.ya?ml");

    private final Path root;
    private final String name;
    private final @Nullable String onlyLesson;

    private FolderFiles(Path root, String name, @Nullable String onlyLesson) {
        this.root = root;
        this.name = name;
        this.onlyLesson = onlyLesson;
    }

    static FolderFiles of(Path place) {
        try {
            Path real = place.toRealPath();
            String fileName = String.valueOf(real.getFileName());
            if (Files.isDirectory(real)) {
                return new FolderFiles(real, fileName, null);
            }
            String stem = fileName.replaceFirst("\\.[^.]*$", "");
            if (fileName.toLowerCase(Locale.ROOT).endsWith(".zip")) {
                return new FolderFiles(insideZip(real), stem, null);
            }
            Path folder = requireNonNull(real.getParent());
            return OUTLINE.matcher(fileName).matches() ? of(folder) : new FolderFiles(folder, stem, fileName);
        } catch (IOException | UncheckedIOException | ProviderNotFoundException failure) {
            throw new BadInputException("\"" + place + "\" cannot be opened: " + Failures.describe(failure));
        }
    }

    /** The zip stays open for as long as the program runs, since images are read when their page is shown. */
    private static Path insideZip(Path zip) throws IOException {
        Path top = openZip(zip).getPath("/");
        long size = 0;
        try (Stream<Path> files = Files.walk(top)) {
            for (Path file : files.toList()) {
                size += Files.size(file);
            }
        }
        if (size > LARGEST_ZIP) {
            throw new BadInputException("\"" + zip + "\" unpacks to more than the limit of 500 MB.");
        }
        // Zipping a folder puts everything one level down, and macOS adds a folder of its own.
        List<String> names = names(top).stream()
                .filter(entry -> !entry.startsWith(".") && !entry.equals("__MACOSX"))
                .toList();
        return names.size() == 1 && Files.isDirectory(top.resolve(names.get(0))) ? top.resolve(names.get(0)) : top;
    }

    private static FileSystem openZip(Path zip) throws IOException {
        try {
            return FileSystems.newFileSystem(zip);
        } catch (ZipException notUtf8) {
            // Windows writes names in the zip format's original code page.
            return FileSystems.newFileSystem(zip, Map.of("encoding", "IBM437"));
        }
    }

    private static List<String> names(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(entry -> String.valueOf(entry.getFileName()))
                    .sorted(String.CASE_INSENSITIVE_ORDER)
                    .toList();
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Optional<String> outlineFile() {
        return onlyLesson == null
                ? super.outlineFile().or(() -> filesNamed(OUTLINE).stream().findFirst())
                : Optional.empty();
    }

    @Override
    public List<String> markdownFiles() {
        return onlyLesson == null ? filesNamed(MARKDOWN) : List.of(onlyLesson);
    }

    private List<String> filesNamed(Pattern pattern) {
        try {
            return names(root).stream()
                    .filter(pattern.asMatchPredicate())
                    .filter(this::exists)
                    .toList();
        } catch (IOException failure) {
            throw new BadInputException("\"" + name + "\" cannot be read: " + Failures.describe(failure));
        }
    }

    @Override
    public boolean exists(String path) {
        try {
            return Files.isRegularFile(root.resolve(path));
        } catch (InvalidPathException impossibleName) {
            return false;
        }
    }

    @Override
    InputStream open(String path) throws IOException {
        Path file = root.resolve(path).toRealPath();
        if (!file.startsWith(root)) {
            throw outside(path);
        }
        return Files.newInputStream(file);
    }

    @Override
    public Optional<String> origin() {
        return Optional.of(root.toUri() + Objects.requireNonNullElse(onlyLesson, ""));
    }
}
