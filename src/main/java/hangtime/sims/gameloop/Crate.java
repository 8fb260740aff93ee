package hangtime.sims.gameloop;

/**
 * The sliding crate, as the game's physics knows it.
 *
 * @param previousX where it was one step ago
 */
record Crate(double x, double previousX, double vx, boolean stopped) {
    static Crate stoppedAt(double x) {
        return new Crate(x, x, 0, true);
    }

    double blended(double share) {
        return previousX + (x - previousX) * share;
    }
}
