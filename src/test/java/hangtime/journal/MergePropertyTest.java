package hangtime.journal;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.game.SampleGames;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** One student works on three computers whose clocks are set at random, and carries copies between them. */
class MergePropertyTest {
    private static final List<Place> PLACES = List.of(new Place("one", "a"), new Place("one", "b"));

    @Property(seed = "14", tries = 200)
    void anyFilesInAnyOrderLoseNothingAndKeepEachOrderOfTries(@ForAll long seed) {
        Random random = new Random(seed);
        List<Work> files = new ArrayList<>(filesFrom(random));
        Collections.shuffle(files, random);
        List<Work> some = files.subList(0, 1 + random.nextInt(files.size()));
        Work oneByOne = some.stream().reduce(Work.none(""), (ours, theirs) -> new Merge(ours, theirs).joined());

        for (Work joined : List.of(oneByOne, Merge.all(some))) {
            assertThat(joined.history()).doesNotHaveDuplicates().isEqualTo(oneByOne.history());
            for (Work file : some) {
                assertThat(joined.history().stream().filter(file.history()::contains))
                        .containsExactlyElementsOf(file.history());
                for (Entry entry : file.entries()) {
                    assertThat(entry.text().isEmpty()
                                    || joined.entries().stream()
                                            .anyMatch(kept -> kept.text().contains(entry.text())))
                            .as("%s is kept", entry)
                            .isTrue();
                }
                for (Draft draft : file.drafts()) {
                    assertThat(joined.drafts())
                            .anyMatch(kept -> kept.place().equals(draft.place())
                                    && kept.code().contains(draft.code()));
                }
            }
        }
    }

    @Property(seed = "15", tries = 200)
    void mergingAFileAgainChangesNothing(@ForAll long seed) {
        Random random = new Random(seed);
        List<Work> files = filesFrom(random);
        Work file = pick(files, random);
        Work once = new Merge(pick(files, random), file).joined();
        assertThat(new Merge(once, file).joined()).isEqualTo(once);
    }

    @Property(seed = "16", tries = 200)
    void whatWasWrittenLastStandsOverEveryVersionThatItCameFrom(@ForAll long seed) {
        Random random = new Random(seed);
        Place place = PLACES.get(0);
        List<Work> files = new ArrayList<>();
        Work work = Work.none("");
        for (int version = 1; version <= 5; version++) {
            Notebook notebook = open(work, random);
            notebook.write(notebook.answerTo(place, "Why?"), "text " + version);
            notebook.drafts().write(place, "code " + version);
            notebook.games().save(SampleGames.ZOES.withName("game " + version));
            work = workIn(notebook);
            files.add(work);
        }
        Collections.shuffle(files, random);
        Notebook joined = open(Merge.all(files), random);
        assertThat(joined.answerTo(place, "Why?").text()).isEqualTo("text 5");
        assertThat(joined.drafts().code(place)).contains("code 5");
        assertThat(joined.games().all()).containsExactly(SampleGames.ZOES.withName("game 5"));
    }

    private static List<Work> filesFrom(Random random) {
        List<Work> computers = new ArrayList<>(Collections.nCopies(3, Work.none("")));
        List<Work> files = new ArrayList<>();
        for (int sitting = 0; sitting < 10; sitting++) {
            int computer = random.nextInt(computers.size());
            Work saved = computers.get(computer);
            if (!files.isEmpty() && random.nextBoolean()) {
                saved = new Merge(saved, pick(files, random)).joined();
            }
            Notebook notebook = open(saved, random);
            for (int step = 0; step < 4; step++) {
                act(notebook, random);
                if (step == 3 || random.nextInt(4) == 0) {
                    files.add(
                            random.nextInt(3) == 0
                                    ? workIn(notebook).sharing(Entry::isSharedByDefault, game -> true)
                                    : workIn(notebook));
                }
            }
            computers.set(computer, workIn(notebook));
        }
        return files;
    }

    private static void act(Notebook notebook, Random random) {
        Place place = pick(PLACES, random);
        String words = "<" + random.nextInt(1_000_000) + ">";
        Entry answer = notebook.answerTo(place, "Why?");
        switch (random.nextInt(12)) {
            case 6 -> notebook.games().save(SampleGames.ZOES.withName(words));
            case 7 -> notebook.games().all().forEach(notebook.games()::remove);
            case 0 -> notebook.startAgain(place.lesson());
            case 1 -> notebook.write(notebook.newNote(place.lesson()), words);
            case 2 -> notebook.write(answer, answer.text() + words);
            case 3 -> notebook.write(answer, words);
            case 4, 5 -> notebook.drafts().write(place, words);
            default -> notebook.addAttempt(place, 0, words, random.nextBoolean());
        }
    }

    /** The clocks take few values, so that they often draw as well as run backwards. */
    private static Notebook open(Work saved, Random random) {
        Clock clock = Clock.fixed(Instant.ofEpochSecond(1_200L * random.nextInt(8)), ZoneOffset.UTC);
        return new Notebook(new Profile("id", "Ada", false), saved, List.of(), Opening.FIRST, Saver.NONE, clock);
    }

    private static Work workIn(Notebook notebook) {
        return notebook.portfolio().courses().get(0);
    }

    private static <T> T pick(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }
}
