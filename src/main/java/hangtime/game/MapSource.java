package hangtime.game;

import java.util.Map;

/**
 * A Tiled map's file, and how the student chose to read it.
 *
 * @param layerUses the name of each use that was chosen, by its layer's name
 */
public record MapSource(String file, Map<String, String> layerUses, double scale) {}
