package hangtime.study.studio;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.levels.Level;
import hangtime.levels.TileLevel;
import java.util.List;

/** Whether a level needs an overview map, which is when the scene cannot show all of it. */
public final class OverviewNeed {
    private boolean needed;

    /** The map's room changes the scene's, so it leaves only once for each of these, or it might come and go for ever. */
    private List<Object> leftFor = List.of();

    public boolean isNeeded() {
        return needed;
    }

    /** Takes in one drawing of the scene. The {@code pane} is the room that the scene and the map share. */
    public void see(Level level, Camera camera, Area view, Area pane) {
        Area whole = camera.onSurface(level.bounds(0));
        boolean fits = whole.width() <= view.width() && whole.height() <= view.height() && whole.y() >= view.y();
        List<Object> now = List.of(level, pane);
        if (level instanceof TileLevel && !fits) {
            needed = true;
        } else if (needed && !now.equals(leftFor)) {
            needed = false;
            leftFor = now;
        } else if (!now.equals(leftFor)) {
            leftFor = List.of();
        }
    }
}
