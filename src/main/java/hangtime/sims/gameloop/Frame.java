package hangtime.sims.gameloop;

import hangtime.text.Numbers;

/**
 * What the loop did with one frame's time. Times are in seconds.
 *
 * @param number counted from 1, or 0 before the first frame
 * @param carried what the accumulator held when the frame arrived
 * @param dropped the part of its length that was over the cap
 * @param dt the length of each of its steps
 * @param drawnX where it showed the crate
 */
record Frame(
        int number, double length, double carried, double dropped, int steps, double dt, double left, double drawnX) {
    static final Frame NONE = new Frame(0, 0, 0, 0, 0, 0, 0, 0);

    /** Such as "50 ms + 250 ms makes 3 steps and leaves 0 ms". */
    String sum() {
        return millis(carried) + " + " + millis(length - dropped) + " makes " + Numbers.counted(steps, "step")
                + " and leaves " + millis(left);
    }

    static String millis(double seconds) {
        return Numbers.rounded(seconds * 1000, 1) + " ms";
    }
}
