package hangtime.sims.jumper;

import hangtime.draw.Area;
import hangtime.draw.Pen;
import hangtime.draw.Rgb;
import hangtime.draw.Role;
import hangtime.levels.Piece;

/** Draws a level's pieces and its flag, each within its cell on the surface. */
public final class PieceArt {
    private static final Rgb STEEL = Rgb.of(0xB4443C);
    private static final Rgb GOLD = Rgb.of(0xF6C430);
    private static final Rgb DARK_GOLD = Rgb.of(0x9A6A00);

    private PieceArt() {}

    /** A spring is active when it has just fired, and a checkpoint while it is the one in force. */
    public static void paint(Pen pen, Piece piece, Area cell, boolean active) {
        switch (piece) {
            case SPIKES -> {
                double spike = cell.width() / 3;
                for (int i = 0; i < 3; i++) {
                    double x = cell.x() + i * spike;
                    pen.fillPolygon(STEEL, x, cell.bottom(), x + spike / 2, cell.centreY(), x + spike, cell.bottom());
                }
            }
            case COIN -> {
                pen.dot(cell.centreX(), cell.centreY(), cell.width() * 0.36, DARK_GOLD);
                pen.dot(cell.centreX(), cell.centreY(), cell.width() * 0.3, GOLD);
            }
            case SPRING ->
                pen.fill(cell.inset(0, cell.height() * (active ? 0.4 : 0.75), 0, 0), 2, pen.colour(Role.GOOD));
            case CHECKPOINT -> flag(pen, cell, pen.colour(active ? Role.GOOD : Role.LINE));
        }
    }

    public static void paintGoal(Pen pen, Area cell, boolean reached) {
        flag(pen, cell, pen.colour(reached ? Role.GOOD : Role.BAD));
    }

    /** It is no taller than the tile that counts as touching it. */
    private static void flag(Pen pen, Area cell, Rgb cloth) {
        double pole = cell.x() + cell.width() * 0.25;
        double top = cell.y();
        double size = cell.width() * 0.72;
        pen.line(pen.stroke(Role.INK, 2), pole, cell.bottom(), pole, top);
        pen.fillPolygon(cloth, pole + 1, top, pole + size, top + size * 0.4, pole + 1, top + size * 0.8);
    }
}
