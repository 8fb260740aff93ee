package hangtime.io.tiled;

import hangtime.levels.BodySize;
import hangtime.levels.Piece;
import hangtime.levels.Pits;
import hangtime.levels.TileLevel;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A map made ready to play.
 *
 * @param body the body that suits it, which has room at the start
 * @param notes what was approximated or ignored that bears on play
 * @param exact whether it is a level that this release saved, and so has all the spikes that it needs
 */
public record MapLevel(TileLevel level, BodySize body, List<MapProblem> notes, boolean exact) {
    /** The level with spikes where the jumper could fall out at the bottom, if there is any such place. */
    public Optional<TileLevel> withPitsSpiked() {
        TileLevel spiked = exact ? level : Pits.spiked(level);
        if (spiked.equals(level)) {
            return Optional.empty();
        }
        BitSet spikes = OpenAir.around(level.startCell(), level.solids());
        spikes.and(spiked.gridOf(Piece.SPIKES).filled());
        spikes.or(level.gridOf(Piece.SPIKES).filled());
        Map<Piece, BitSet> pieces = new HashMap<>(level.pieces());
        pieces.put(Piece.SPIKES, spikes);
        return Optional.of(level.withPieces(pieces)).filter(changed -> !changed.equals(level));
    }
}
