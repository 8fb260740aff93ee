package hangtime.store;

import hangtime.journal.EarlierText;
import hangtime.journal.Portfolio;
import hangtime.journal.Profile;
import hangtime.journal.Work;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Everything that one file holds, for everyone, on its way into another file. */
record FileContents(List<Portfolio> portfolios, List<History> histories) {
    private static final List<String> WORK_TABLES = List.of("entry", "attempt", "kept_run", "draft", "earlier_text");

    record History(String profile, String course, List<EarlierText> texts) {}

    static FileContents of(Database database) throws SQLException {
        return of(database, Profiles.all(database));
    }

    static FileContents of(Database database, List<Profile> profiles) throws SQLException {
        FileContents holdings = new FileContents(new ArrayList<>(), new ArrayList<>());
        for (Profile profile : profiles) {
            Portfolio portfolio = Transfer.take(database, profile);
            holdings.portfolios.add(portfolio);
            for (Work work : portfolio.courses()) {
                holdings.histories.add(new History(
                        profile.id(), work.course(), new Tables(database, profile.id(), work.course()).earlierTexts()));
            }
        }
        return holdings;
    }

    /** The pieces of work in a file of any format. */
    static long count(Database database) throws SQLException {
        long pieces = 0;
        for (String table :
                database.query("SELECT name FROM sqlite_schema WHERE type = 'table'", row -> row.getString(1))) {
            if (WORK_TABLES.contains(table)) {
                pieces += database.query("SELECT count(*) FROM " + table, row -> row.getLong(1))
                        .get(0);
            }
        }
        return pieces;
    }

    /** Takes a profile's work out of a file, and the profile with it. */
    static FileContents withdraw(Database database, Profile profile) throws SQLException {
        FileContents holdings = of(database, List.of(profile));
        for (String table : Stream.concat(WORK_TABLES.stream(), Stream.of("bookmark", "preference"))
                .toList()) {
            database.update("DELETE FROM " + table + " WHERE profile = ?", profile.id());
        }
        database.update("DELETE FROM profile WHERE id = ?", profile.id());
        return holdings;
    }

    List<Profile> profiles() {
        return portfolios.stream().map(Portfolio::profile).toList();
    }

    /** Merges each person's work into the profile that {@code owner} gives for them, and counts what was new. */
    int addTo(Database database, UnaryOperator<Profile> owner) throws SQLException {
        int added = 0;
        for (Portfolio portfolio : portfolios) {
            Profile into = owner.apply(portfolio.profile());
            boolean deleted = Profiles.all(database).stream()
                    .filter(here -> here.id().equals(into.id()))
                    .findFirst()
                    .orElse(into)
                    .deleted();
            added += Transfer.bring(database, portfolio, into).added();
            database.update("UPDATE profile SET deleted = ? WHERE id = ?", deleted, into.id());
            for (History history : histories) {
                if (history.profile().equals(portfolio.profile().id())) {
                    for (EarlierText text : history.texts()) {
                        new Tables(database, into.id(), history.course()).save(text);
                    }
                }
            }
        }
        return added;
    }
}
