package hangtime.web.studio;

import hangtime.engine.Lane;
import hangtime.engine.Script;
import hangtime.levels.TileLevel;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.studio.search.PlayTester;
import hangtime.studio.search.Route;
import hangtime.study.Presenter;
import hangtime.study.studio.LevelList;
import hangtime.study.studio.Notice;
import hangtime.study.studio.PaintPresenter;
import hangtime.study.studio.StudioPresenter;
import hangtime.study.studio.TryPresenter;
import hangtime.web.dom.Icon;
import hangtime.web.dom.Tag;
import hangtime.web.dom.Widgets;
import hangtime.web.page.PageContext;
import hangtime.web.sim.SimView;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The level, to paint or to try, with what the play tester has to say under it. */
final class LevelPane extends Presenter {
    /** What runs that are saved from here are filed under in the journal. */
    private static final String CHAPTER = "My game";

    private final StudioPresenter studio;
    private final Notice notice;
    private final PageContext context;
    private final TryPresenter trying;
    private final LevelEditor editor;
    private final Tag playfield = Tag.div("playfield");
    private final Tag tag;

    private boolean painting = true;

    /** It is made when it is first wanted. */
    private @Nullable SimView<JumperState> scene;

    LevelPane(StudioPresenter studio, Notice notice, PlayTester tester, PageContext context) {
        this.studio = studio;
        this.notice = notice;
        this.context = context;
        trying = new TryPresenter(studio);
        PaintPresenter paint = new PaintPresenter(studio);
        notice.follow(paint);
        editor = new LevelEditor(paint, tester, context);
        Tag modes = Tag.div("segments modes", mode("Paint", true), mode("Try", false))
                .with("role", "group")
                .named("Paint the level, or try it");
        tag = Tag.of(
                        "section",
                        "level-pane",
                        Tag.div("studio-card stage", modes, editor.tag(), playfield, noticeView()),
                        VerdictBar.of(tester, notice, this::watch))
                .named("The level");
        studio.onChangeOf(trying::cardKind, any -> scene = null);
        studio.onChangeOf(
                () -> List.of(studio.settings(), trying.arcHeight()),
                any -> Optional.ofNullable(scene).ifPresent(shown -> trying.showDesign(shown.presenter())));
        studio.onChangeOf(studio.code()::runs, any -> {
            if (!painting) {
                trying.play(scene().presenter(), studio.settings(), Script.EMPTY, "");
                if (studio.code().keyboard().goesToTheScene()) {
                    focus();
                }
            }
        });
        studio.onChange(this::fit);
    }

    Tag tag() {
        return tag;
    }

    boolean isMoving() {
        return !painting && scene().presenter().experiment().isMoving();
    }

    /** Gives the keyboard to the painter, or to the scene. */
    void focus() {
        if (painting) {
            editor.focus();
        } else {
            scene().focusScene();
        }
    }

    void setPainting(boolean paint) {
        if (paint) {
            notice.say(new LevelList(studio).prepareToPaint());
        }
        painting = paint;
        fit();
    }

    private Tag mode(String name, boolean paints) {
        return Widgets.toggle(name, this, () -> painting == paints, any -> notice.run(() -> setPainting(paints)));
    }

    private void fit() {
        painting &= studio.level() instanceof TileLevel;
        editor.tag().show(painting);
        playfield.show(!painting);
        if (!painting) {
            scene();
        }
        changed();
    }

    private SimView<JumperState> scene() {
        if (scene == null) {
            SimView<JumperState> made = new SimView<>(trying.present(Lane.SINGLE, context.study()), CHAPTER, context);
            scene = made;
            trying.follow(made.presenter());
            playfield.hold(made.tag());
            return made;
        }
        return scene;
    }

    private void watch(Route route) {
        setPainting(false);
        play(route.input(), TryPresenter.ROUTE);
    }

    private void play(Script input, String name) {
        trying.play(scene().presenter(), studio.settings(), input, name);
        focus();
    }

    /** It lies over the sky, since a level that moved to make room for it would move under the brush. */
    private Tag noticeView() {
        Tag line = Widgets.live("studio-notice");
        notice.onChange(() -> {
            line.hold().mark("bad", notice.isProblem());
            if (!notice.words().isEmpty()) {
                line.add(Widgets.label(notice.isProblem() ? Icon.ALERT_TRIANGLE : Icon.INFO, notice.words(), ""));
                notice.offered().ifPresent(offer -> line.add(Widgets.button(offer.label(), offer.action(), "small")));
                line.add(Widgets.iconButton(Icon.X, "Close", () -> {
                    notice.say("");
                    focus();
                }));
            }
        });
        return line;
    }
}
