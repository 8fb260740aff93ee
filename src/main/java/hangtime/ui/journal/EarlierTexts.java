package hangtime.ui.journal;

import hangtime.journal.Chapter;
import hangtime.journal.EarlierText;
import hangtime.journal.Entry;
import hangtime.journal.Notebook;
import hangtime.text.Numbers;
import hangtime.ui.prose.FoldView;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.time.ZoneId;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Folds away what an entry used to say, with a button to bring each text back. */
final class EarlierTexts {
    private EarlierTexts() {}

    static Node of(Entry entry, Notebook notebook, Runnable broughtBack) {
        List<EarlierText> texts = notebook.entryHistory().of(entry);
        String title = Numbers.counted(texts.size(), "earlier version");
        FoldView fold = new FoldView(Widgets.label(title, "aside"), title, () -> {
            VBox list = Widgets.stack();
            for (EarlierText earlier : texts) {
                Runnable back = () -> {
                    notebook.bringBack(earlier);
                    broughtBack.run();
                };
                Node date = Widgets.label(Chapter.date(earlier.written(), ZoneId.systemDefault()), "date");
                Node button = Widgets.button("Bring this back", Feather.ROTATE_CCW, back, "small");
                list.getChildren().addAll(date, EntryCard.preview(earlier.text()), button);
            }
            return list;
        });
        Styles.show(fold, !texts.isEmpty());
        return fold;
    }
}
