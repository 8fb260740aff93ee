package hangtime.journal;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import hangtime.journal.Identity.Match;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * The profile that an imported file belongs in.
 *
 * @param match how sure that is. Unless it {@linkplain Match#joins joins}, the profile is a new one
 * @param lookalike a profile that may be the same student's, and is left alone
 * @param ifApart the profile to use if the student says that the file is somebody else's
 */
public record Destination(Profile profile, Match match, Optional<Profile> lookalike, Profile ifApart) {
    private record Candidate(Profile profile, Identity identity, boolean sharesId) {}

    /** A profile that the student has said is theirs. */
    public static Destination chosen(Profile profile) {
        return new Destination(profile, Match.SAME, Optional.empty(), profile);
    }

    /** Namesakes on a cloned disk look just like one student on two computers, so someone who is there is asked. */
    public boolean needsAsking() {
        return !match.joins() || match == Match.DIVERGED || match == Match.OTHER_GAME;
    }

    public static Destination of(Portfolio file, List<Portfolio> here) {
        Profile student = file.profile();
        Set<String> taken = here.stream().map(one -> one.profile().id()).collect(toSet());
        List<String> ids = idsFor(student, taken);
        Identity incoming = new Identity(student, file.courses());
        List<Candidate> candidates =
                here.stream().map(one -> candidate(one, student, ids)).toList();
        List<Identity> everyone = new ArrayList<>(List.of(incoming));
        candidates.forEach(one -> everyone.add(one.identity()));
        Set<Object> common = Identity.commonTo(everyone);

        // A file that is here already goes where it went before, whatever has been imported since.
        Optional<Candidate> holder = candidates.stream()
                .filter(one -> one.sharesId() && one.identity().holdsAllOf(incoming))
                .filter(one -> isNamesake(one, incoming) || one.identity().sharesOwnPast(incoming, common))
                .min(comparing(one -> !isNamesake(one, incoming)));
        if (holder.isPresent()) {
            return chosen(holder.get().profile());
        }
        Profile fresh = new Profile(ids.get(ids.size() - 1), student.name(), false);
        for (Match match : List.of(Match.SAME, Match.RENAMED, Match.DIVERGED, Match.OTHER_GAME, Match.UNSURE)) {
            List<Profile> found = candidates.stream()
                    .filter(one -> one.identity().match(incoming, common) == match)
                    .map(Candidate::profile)
                    .toList();
            if (!found.isEmpty()) {
                return match.joins() && found.size() == 1
                        ? new Destination(found.get(0), match, Optional.empty(), fresh)
                        : new Destination(fresh, Match.UNSURE, Optional.of(found.get(0)), fresh);
            }
        }
        // Bob is nothing like Robert, but a copy that carries on from all of Robert's work may well be his.
        Optional<Profile> forerunner = candidates.stream()
                .filter(one -> one.sharesId() && incoming.carriesOnFrom(one.identity()))
                .filter(one -> !one.identity().traces().isEmpty())
                .map(Candidate::profile)
                .findFirst();
        return new Destination(fresh, forerunner.isPresent() ? Match.UNSURE : Match.DIFFERENT, forerunner, fresh);
    }

    /**
     * The ids that this student's files may have been given here, and last the first free one. After the file's own,
     * each comes from that and the name, so that their next file finds the same profile.
     */
    private static List<String> idsFor(Profile student, Set<String> taken) {
        List<String> ids = new ArrayList<>(List.of(student.id()));
        while (taken.contains(ids.get(ids.size() - 1))) {
            String source = student.id() + StudentName.of(student.name()).words() + ids.size();
            ids.add(UUID.nameUUIDFromBytes(source.getBytes(StandardCharsets.UTF_8))
                    .toString());
        }
        return ids;
    }

    /**
     * A profile as its own file would show it: before it was given another id or a number after its name, and under the
     * name that its student signs with.
     */
    private static Candidate candidate(Portfolio saved, Profile student, List<String> ids) {
        Profile profile = saved.profile();
        boolean sharesId = ids.contains(profile.id());
        boolean madeForThisName =
                ids.indexOf(profile.id()) > 0 || profile.name().matches(Pattern.quote(student.name()) + " \\d+");
        String signature = saved.preferences().getOrDefault(Portfolio.SIGNATURE, profile.name());
        boolean hasThisName = madeForThisName || StudentName.of(signature).equals(StudentName.of(student.name()));
        Profile seenAs = new Profile(
                sharesId ? student.id() : profile.id(), hasThisName ? student.name() : profile.name(), false);
        return new Candidate(profile, new Identity(seenAs, saved.courses()), sharesId);
    }

    private static boolean isNamesake(Candidate candidate, Identity incoming) {
        return candidate.identity().name().equals(incoming.name());
    }

    /** What the student should know about the choice, if it was not certain. */
    public Optional<String> doubt() {
        return switch (match) {
            case SAME, DIFFERENT -> Optional.empty();
            case RENAMED ->
                Optional.of("The file has another name, but shares the past of %s, so it was taken as theirs."
                        .formatted(profile.name()));
            case DIVERGED, OTHER_GAME ->
                Optional.of(
                        "The file and %s each had work that the other lacked, and were taken as one student on two computers."
                                .formatted(profile.name()));
            case UNSURE ->
                lookalike.map(other ->
                        "The file does not show whether this is the same student as %s, so they are kept apart."
                                .formatted(other.name()));
        };
    }
}
