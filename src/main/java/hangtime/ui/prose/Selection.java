package hangtime.ui.prose;

import java.util.List;

/** The text between two places on a page. It runs from the {@code anchor}, forward or backward, to the {@code end}. */
record Selection(List<Passage> page, Place anchor, Place end) {
    record Place(Passage passage, int index) {}

    record Piece(Passage passage, int from, int to) {}

    /** There are none if either end has left the page. */
    List<Piece> pieces() {
        int anchorAt = page.indexOf(anchor.passage());
        int endAt = page.indexOf(end.passage());
        if (anchorAt < 0 || endAt < 0) {
            return List.of();
        }
        boolean forward = anchorAt == endAt ? anchor.index() < end.index() : anchorAt < endAt;
        Place first = forward ? anchor : end;
        Place last = forward ? end : anchor;
        return page.subList(Math.min(anchorAt, endAt), Math.max(anchorAt, endAt) + 1).stream()
                .map(passage -> new Piece(
                        passage,
                        passage.equals(first.passage()) ? first.index() : 0,
                        passage.equals(last.passage()) ? Math.min(last.index(), passage.length()) : passage.length()))
                // An empty cell keeps its column.
                .filter(piece -> piece.from() < piece.to() || (piece.passage().length() == 0 && anchorAt != endAt))
                .toList();
    }

    String text() {
        List<Piece> pieces = pieces();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            if (i > 0) {
                text.append(Passages.between(
                        pieces.get(i - 1).passage().node(), piece.passage().node()));
            }
            text.append(piece.passage().text(piece.from(), piece.to()));
        }
        return Passages.withOrdinarySpaces(text.toString());
    }
}
