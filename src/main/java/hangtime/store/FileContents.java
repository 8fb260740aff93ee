package hangtime.store;

import hangtime.journal.EarlierText;
import hangtime.journal.Portfolio;
import hangtime.journal.Profile;
import hangtime.journal.Work;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Everything that one file holds, for everyone, on its way into another file. */
record FileContents(List<Portfolio> portfolios, List<History> histories) {
    record History(String profile, String course, List<EarlierText> texts) {}

    static FileContents of(Database database) throws SQLException {
        FileContents contents = new FileContents(new ArrayList<>(), new ArrayList<>());
        for (Profile profile : Profiles.all(database)) {
            Portfolio portfolio = Transfer.take(database, profile);
            contents.portfolios.add(portfolio);
            for (Work work : portfolio.courses()) {
                contents.histories.add(new History(
                        profile.id(), work.course(), new Tables(database, profile.id(), work.course()).earlierTexts()));
            }
        }
        return contents;
    }

    List<Profile> profiles() {
        return portfolios.stream().map(Portfolio::profile).toList();
    }

    /** Merges each person's work into their profile, and counts what was new. */
    int addTo(Database database) throws SQLException {
        int added = 0;
        for (Portfolio portfolio : portfolios) {
            added += Transfer.merge(database, portfolio, portfolio.profile()).added();
        }
        for (History history : histories) {
            for (EarlierText text : history.texts()) {
                new Tables(database, history.profile(), history.course()).save(text);
            }
        }
        return added;
    }
}
