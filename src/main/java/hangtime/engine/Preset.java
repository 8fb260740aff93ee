package hangtime.engine;

import hangtime.physics.World;
import hangtime.text.Names;
import java.util.Arrays;
import java.util.List;

/** A named group of values, such as a world's gravity. */
public record Preset(String name, String label, List<Assignment<?>> assignments) {
    /** One preset for each world, setting only gravity. */
    public static List<Preset> worlds(Quantity gravity) {
        return Arrays.stream(World.values())
                .map(world ->
                        new Preset(Names.of(world), world.label(), List.of(Assignment.of(gravity, world.gravity()))))
                .toList();
    }
}
