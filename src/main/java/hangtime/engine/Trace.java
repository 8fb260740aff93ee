package hangtime.engine;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** The most recent samples of a run, oldest first. Older ones fall off the front, so memory stays flat. */
public final class Trace<S extends Motion> extends AbstractList<Sample<S>> implements RandomAccess {
    private final int capacity;
    private final List<Sample<S>> ring = new ArrayList<>();
    private long firstStep;
    private long lastStep = -1;

    Trace(int capacity) {
        this.capacity = capacity;
    }

    public long firstStep() {
        return firstStep;
    }

    public long lastStep() {
        return lastStep;
    }

    /** The sample after this many steps, or the nearest one that is kept. */
    public Sample<S> at(long step) {
        return ring.get((int) (Math.max(firstStep, Math.min(step, lastStep)) % capacity));
    }

    /** The kept samples from one step to another, both included. */
    public List<Sample<S>> between(long fromStep, long toStep) {
        int end = (int) Math.max(0, Math.min(toStep, lastStep) - firstStep + 1);
        return subList((int) Math.min(end, Math.max(0, fromStep - firstStep)), end);
    }

    @Override
    public Sample<S> get(int index) {
        return at(firstStep + Objects.checkIndex(index, size()));
    }

    @Override
    public int size() {
        return (int) (lastStep - firstStep + 1);
    }

    void append(Sample<S> sample) {
        lastStep++;
        int slot = (int) (lastStep % capacity);
        if (slot == ring.size()) {
            ring.add(sample);
        } else {
            ring.set(slot, sample);
        }
        firstStep = Math.max(firstStep, lastStep - capacity + 1);
    }

    void forgetAll() {
        firstStep = 0;
        lastStep = -1;
    }

    void forgetAfter(long step) {
        lastStep = Math.max(firstStep, Math.min(step, lastStep));
    }
}
