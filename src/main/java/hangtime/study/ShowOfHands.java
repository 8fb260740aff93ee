package hangtime.study;

import static hangtime.physics.Limits.clamp;

import java.util.Arrays;

/** How many in a room chose each of a question's options. A question with no options has none to count. */
public final class ShowOfHands extends Presenter {
    private final int[] hands;

    ShowOfHands(int options) {
        hands = new int[options];
    }

    public int options() {
        return hands.length;
    }

    public int count(int option) {
        return hands[option];
    }

    /** An option's hands as a share of the most popular one's. */
    public double share(int option) {
        return (double) hands[option] / Math.max(1, Arrays.stream(hands).max().orElse(1));
    }

    public void add(int option, int change) {
        if (option < hands.length) {
            hands[option] = clamp(hands[option] + change, 0, 999);
            changed();
        }
    }
}
