package hangtime.classroom.handin;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import hangtime.journal.Place;
import hangtime.journal.Work;
import hangtime.text.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;

/** Writes a hand-in as JSON that a person can read. */
public final class HandInWriter {
    private interface Fields<T> {
        void of(T item) throws IOException;
    }

    private final JsonGenerator json;

    private HandInWriter(JsonGenerator json) {
        this.json = json;
    }

    /** A file that no report would accept is refused here, while its student can still do something about it. */
    public static byte[] bytes(HandIn handIn) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = new JsonFactory().createGenerator(bytes).useDefaultPrettyPrinter()) {
            new HandInWriter(json).write(handIn);
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        if (bytes.size() > HandIn.MOST_BYTES) {
            throw new BadInputException(
                    "This would be larger than a hand-in's limit of 50 MB. Leave out some long entries or saved runs.");
        }
        return bytes.toByteArray();
    }

    private void write(HandIn handIn) throws IOException {
        json.writeStartObject();
        json.writeStringField("format", HandIn.FORMAT);
        json.writeNumberField("version", HandIn.VERSION);
        json.writeStringField("name", handIn.student().name());
        json.writeStringField("profile", handIn.student().id());
        json.writeStringField("made", handIn.made().toString());
        json.writeBooleanField("full", handIn.full());
        list("courses", handIn.portfolio().courses(), this::work);
        list("preferences", handIn.portfolio().preferences().entrySet(), preference -> {
            json.writeStringField("name", preference.getKey());
            json.writeStringField("value", preference.getValue());
        });
        json.writeEndObject();
    }

    private void work(Work work) throws IOException {
        json.writeStringField("id", work.course());
        list("attempts", work.attempts(), attempt -> {
            placed(attempt.id(), attempt.place());
            json.writeNumberField("seed", attempt.seed());
            json.writeStringField("answer", attempt.answer());
            json.writeBooleanField("correct", attempt.correct());
            json.writeStringField("made", attempt.made().toString());
        });
        list("entries", work.entries(), entry -> {
            placed(entry.id(), entry.place());
            json.writeStringField("prompt", entry.prompt());
            json.writeStringField("text", entry.text());
            json.writeStringField("created", entry.created().toString());
            json.writeStringField("updated", entry.updated().toString());
        });
        list("code", work.drafts(), draft -> {
            placed(draft.id(), draft.place());
            json.writeStringField("code", draft.code());
            json.writeStringField("updated", draft.updated().toString());
        });
        list("runs", work.runs(), run -> {
            json.writeStringField("id", run.id());
            json.writeStringField("name", run.name());
            json.writeStringField("recording", run.recording());
            json.writeStringField("picture", run.picture());
        });
        list("bookmarks", work.bookmark().stream().toList(), bookmark -> {
            json.writeStringField("lesson", bookmark.lesson());
            json.writeNumberField("offset", bookmark.offset());
        });
    }

    private void placed(String id, Place place) throws IOException {
        json.writeStringField("id", id);
        json.writeStringField("lesson", place.lesson());
        json.writeStringField("block", place.block());
    }

    private <T> void list(String name, Collection<T> items, Fields<T> fields) throws IOException {
        json.writeArrayFieldStart(name);
        for (T item : items) {
            json.writeStartObject();
            fields.of(item);
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
