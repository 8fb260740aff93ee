package hangtime.classroom.handin;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import hangtime.course.files.Yaml;
import hangtime.io.Failures;
import hangtime.journal.Attempt;
import hangtime.journal.Bookmark;
import hangtime.journal.Draft;
import hangtime.journal.Entry;
import hangtime.journal.KeptRun;
import hangtime.journal.Portfolio;
import hangtime.journal.Profile;
import hangtime.journal.Work;
import hangtime.text.BadInputException;
import hangtime.text.BadLineException;
import java.io.BufferedInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Reads a hand-in, whatever its file is called. It keeps no tree, so memory goes only to what a hand-in can hold. */
public final class HandInReader {
    private static final int HEAD_BYTES = 2048;
    private static final int MOST_FIELDS = 64;
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Yaml.DEEPEST)
                    .build())
            .build();

    private interface Part {
        void read() throws IOException;
    }

    private final JsonParser json;

    private HandInReader(JsonParser json) {
        this.json = json;
    }

    /** Its errors name the file, and the line where there is one. */
    public static HandIn read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in);
        } catch (IOException failure) {
            throw new BadInputException(file + " cannot be read: " + Failures.describe(failure));
        } catch (BadInputException bad) {
            throw new BadInputException(
                    file + (bad instanceof BadLineException at ? ":" + at.line() : "") + ": " + bad.reason());
        }
    }

    public static HandIn read(InputStream source) throws IOException {
        BufferedInputStream in = new BufferedInputStream(source);
        in.mark(HEAD_BYTES);
        byte[] head = in.readNBytes(HEAD_BYTES);
        in.reset();
        // A stray file may be a video, so it is told by its start. The zeros are those of UTF-16.
        if (!new String(head, StandardCharsets.ISO_8859_1).replace("\0", "").contains("\"" + HandIn.FORMAT + "\"")) {
            throw new BadInputException(head.length == 0 ? "It is empty." : "It is not a Hangtime hand-in.");
        }
        byte[] bytes = in.readNBytes(HandIn.MOST_BYTES + 1);
        if (bytes.length > HandIn.MOST_BYTES) {
            throw new BadInputException("It is larger than a hand-in's limit of 50 MB.");
        }
        try (JsonParser json = JSON.createParser(bytes)) {
            try {
                json.nextToken();
                return new HandInReader(json).handIn();
            } catch (JsonProcessingException broken) {
                boolean cutShort = broken instanceof JsonEOFException
                        || broken.getOriginalMessage().contains("end-of-input");
                throw new BadLineException(
                        json.currentLocation().getLineNr(),
                        cutShort
                                ? "It is cut short. Ask for it again."
                                : "It is damaged: " + Failures.describe(new IOException(broken.getOriginalMessage())));
            }
        } catch (CharConversionException notText) {
            throw new BadInputException("It is damaged: it is no longer text.");
        }
    }

    private HandIn handIn() throws IOException {
        List<Work> courses = new ArrayList<>();
        Map<String, String> preferences = new TreeMap<>();
        Fields top = object(Map.of(
                "courses",
                () -> courses.add(work()),
                "preferences",
                each(fields -> preferences.put(fields.text("name"), fields.text("value")))));
        top.whole("version");
        String name = top.text("name").replaceAll("(?U)[\\s\\p{Cntrl}]+", " ").strip();
        if (!top.text("format").equals(HandIn.FORMAT)
                || name.isEmpty()
                || top.text("profile").isBlank()) {
            throw new BadLineException(top.line(), "It is damaged: it does not say whose work it is.");
        }
        return new HandIn(
                new Portfolio(new Profile(top.text("profile"), name, false), courses, preferences),
                top.time("made"),
                top.flag("full"));
    }

    private Work work() throws IOException {
        List<Attempt> attempts = new ArrayList<>();
        List<Entry> entries = new ArrayList<>();
        List<Draft> drafts = new ArrayList<>();
        List<KeptRun> runs = new ArrayList<>();
        List<Bookmark> bookmarks = new ArrayList<>();
        Fields course = object(Map.of(
                "attempts",
                        each(at -> attempts.add(new Attempt(
                                at.text("id"),
                                at.place(),
                                at.whole("seed"),
                                at.text("answer"),
                                at.flag("correct"),
                                at.time("made")))),
                "entries", each(at -> entries.add(entry(at))),
                "code",
                        each(at ->
                                drafts.add(new Draft(at.text("id"), at.place(), at.text("code"), at.time("updated")))),
                "runs", each(at -> runs.add(run(at))),
                "bookmarks", each(at -> bookmarks.add(new Bookmark(at.text("lesson"), at.number("offset"))))));
        return new Work(
                course.text("id"),
                attempts,
                entries,
                runs,
                drafts,
                bookmarks.stream().findFirst());
    }

    private static Entry entry(Fields at) {
        if (at.text("text").length() > Entry.LONGEST) {
            throw new BadLineException(at.line(), "An entry in it is longer than the limit of 1 million characters.");
        }
        return new Entry(
                at.text("id"), at.place(), at.text("prompt"), at.text("text"), at.time("created"), at.time("updated"));
    }

    private static KeptRun run(Fields at) {
        try {
            Base64.getDecoder().decode(at.text("picture"));
        } catch (IllegalArgumentException notBase64) {
            throw new BadLineException(at.line(), "It is damaged: a picture cannot be read.");
        }
        return new KeptRun(at.text("id"), at.text("name"), at.text("recording"), at.text("picture"));
    }

    private Part each(Consumer<Fields> taker) {
        return () -> taker.accept(object(Map.of()));
    }

    /** Reads the object that starts here. Each item of a named list goes to its part, and other nested values are passed over. */
    private Fields object(Map<String, Part> lists) throws IOException {
        Fields fields = new Fields(new HashMap<>(), json.currentTokenLocation().getLineNr());
        expect(JsonToken.START_OBJECT);
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String name = json.currentName();
            JsonToken value = json.nextToken();
            Part item = lists.get(name);
            if (item != null) {
                expect(JsonToken.START_ARRAY);
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    item.read();
                }
            } else if (value.isScalarValue()
                    && value != JsonToken.VALUE_NULL
                    && fields.values().size() < MOST_FIELDS) {
                fields.values().put(name, json.getText());
                // This is checked at once, since the rest of a newer file may not make sense.
                if (name.equals("version") && fields.whole(name) > HandIn.VERSION) {
                    throw new BadInputException("It was made by a newer Hangtime (hand-in format " + json.getText()
                            + ", and this one reads up to " + HandIn.VERSION + "). Open it with the newer version.");
                }
            } else {
                json.skipChildren();
            }
        }
        return fields;
    }

    private void expect(JsonToken token) {
        if (json.currentToken() != token) {
            throw new BadLineException(
                    json.currentTokenLocation().getLineNr(), "It is damaged: " + token.asString() + " is missing.");
        }
    }
}
