package hangtime.journal;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.task.TaskName;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A task moves with each edition. One student works on it in any of them, on two computers with clocks set at random. */
class MovesPropertyTest {
    private static final List<Place> PLACE_IN_EDITION =
            List.of(new Place("a", "task"), new Place("b", "task"), new Place("c", "task"));
    private static final int NEWEST = PLACE_IN_EDITION.size() - 1;

    @Property(seed = "17", tries = 500)
    void whatWasLatestOnEitherComputerIsNeverLostByEditsMovesOrImports(@ForAll long seed) {
        Random random = new Random(seed);
        Work[] computers = {Work.none(""), Work.none("")};
        List<String> neverTypedOver = new ArrayList<>();
        List<String> programs = new ArrayList<>();
        for (int sitting = 0; sitting < 12; sitting++) {
            int here = random.nextInt(2);
            if (random.nextInt(3) == 0) {
                List<String> latest = Stream.of(computers)
                        .flatMap(work -> textsIn(open(work, NEWEST, random)).stream())
                        .toList();
                computers[here] = new Merge(computers[here], computers[1 - here]).joined();
                assertThat(latest).allMatch(text -> canBeFound(text, open(computers[here], NEWEST, random)));
            }
            int edition = random.nextInt(PLACE_IN_EDITION.size());
            Place place = PLACE_IN_EDITION.get(edition);
            Notebook notebook = open(computers[here], edition, random);
            Entry answer = notebook.answerTo(place, "Why?");
            String text = (random.nextBoolean() ? answer.text() : "") + "<" + sitting + ">";
            notebook.write(answer, text);
            neverTypedOver.remove(answer.text());
            neverTypedOver.add(text);
            notebook.drafts().write(place, text);
            programs.add(text);
            computers[here] = notebook.portfolio().courses().get(0);
        }

        Notebook joined = open(Merge.all(List.of(computers)), NEWEST, random);
        assertThat(String.join("\n", textsIn(joined))).contains(neverTypedOver);
        Place place = PLACE_IN_EDITION.get(NEWEST);
        assertThat(Stream.concat(
                        joined.drafts().code(place).stream(),
                        joined.drafts().earlier(place).stream().map(Draft::code)))
                .containsExactlyInAnyOrderElementsOf(programs);
    }

    private static boolean canBeFound(String text, Notebook notebook) {
        Stream<String> earlier = notebook.entries().stream()
                .flatMap(entry -> notebook.entryHistory().of(entry).stream())
                .map(EarlierText::text);
        return Stream.concat(textsIn(notebook).stream(), earlier).anyMatch(kept -> kept.contains(text));
    }

    private static List<String> textsIn(Notebook notebook) {
        return notebook.entries().stream().map(Entry::text).toList();
    }

    /** The clocks take few values, so that they often draw as well as run backwards. */
    private static Notebook open(Work saved, int edition, Random random) {
        Clock clock = Clock.fixed(Instant.ofEpochSecond(1_200L * random.nextInt(8)), ZoneOffset.UTC);
        Notebook notebook =
                new Notebook(new Profile("id", "Ada", false), saved, List.of(), Opening.FIRST, Saver.NONE, clock);
        Map<TaskName, TaskName> names = new LinkedHashMap<>();
        PLACE_IN_EDITION
                .subList(0, edition)
                .forEach(was -> names.put(nameOf(was), nameOf(PLACE_IN_EDITION.get(edition))));
        notebook.follow(new Moves(names));
        return notebook;
    }

    private static TaskName nameOf(Place place) {
        return new TaskName(place.lesson(), place.block());
    }
}
