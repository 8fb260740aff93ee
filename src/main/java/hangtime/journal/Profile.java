package hangtime.journal;

/** One of the people who use a shared computer. A deleted profile keeps all its work, and can be brought back. */
public record Profile(String id, String name, boolean deleted) {}
