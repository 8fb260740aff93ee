package hangtime.studio.search;

/**
 * A set of hashes in one array. A {@code HashSet<Long>} would make two lasting objects for each, and copying those slows
 * every garbage collection of a long search.
 */
final class LongSet {
    private static final long EMPTY = 0;

    private long[] slots = new long[64];
    private int size;
    private boolean hasZero;

    /** Says whether the hash is new. */
    boolean add(long hash) {
        boolean fresh = hash == EMPTY ? !hasZero : put(hash, slots);
        hasZero |= hash == EMPTY;
        if (fresh && ++size > slots.length / 2) {
            long[] larger = new long[2 * slots.length];
            for (long old : slots) {
                if (old != EMPTY) {
                    put(old, larger);
                }
            }
            slots = larger;
        }
        return fresh;
    }

    /** A hash goes in the first empty slot from the one that its low bits name. */
    private static boolean put(long hash, long[] slots) {
        int mask = slots.length - 1;
        int slot = (int) hash & mask;
        while (slots[slot] != EMPTY && slots[slot] != hash) {
            slot = (slot + 1) & mask;
        }
        boolean fresh = slots[slot] == EMPTY;
        slots[slot] = hash;
        return fresh;
    }
}
