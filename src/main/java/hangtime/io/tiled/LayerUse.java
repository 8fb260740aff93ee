package hangtime.io.tiled;

import hangtime.levels.Piece;
import java.util.Optional;

/** What a layer's tiles or objects are to the jumper, unless they say otherwise themselves. Saved games hold these names. */
public enum LayerUse {
    SOLID,
    /** Stops only a fall. */
    PLATFORM,
    SPIKES,
    COINS,
    SPRINGS,
    CHECKPOINTS,
    /** Each is what its own name, class, properties or collision shapes say, and the rest are scenery. */
    MARKED,
    /** Is drawn and does nothing, whatever its tiles and objects say. */
    SCENERY;

    Optional<Piece> piece() {
        return switch (this) {
            case SPIKES -> Optional.of(Piece.SPIKES);
            case COINS -> Optional.of(Piece.COIN);
            case SPRINGS -> Optional.of(Piece.SPRING);
            case CHECKPOINTS -> Optional.of(Piece.CHECKPOINT);
            case SOLID, PLATFORM, MARKED, SCENERY -> Optional.empty();
        };
    }

    boolean isGround() {
        return this == SOLID || this == PLATFORM;
    }

    /** What one tile or object is in a layer of this use. It is never {@link #MARKED}. */
    LayerUse of(Traits thing) {
        LayerUse own = thing.meaning().use();
        if (this == SCENERY || thing.meaning().isLeftOut() || thing.meaning().isMarker()) {
            return SCENERY;
        } else if (own.piece().isPresent()) {
            return own;
        } else if (piece().isPresent() || (this == PLATFORM && own == SOLID)) {
            return this;
        } else if (own != MARKED) {
            return own;
        }
        return this != MARKED ? this : thing.shaped() ? SOLID : SCENERY;
    }
}
