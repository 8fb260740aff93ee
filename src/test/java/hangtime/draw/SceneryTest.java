package hangtime.draw;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.draw.RecordingPen.Kind;
import hangtime.physics.World;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneryTest {
    @ParameterizedTest
    @ValueSource(doubles = {0, 40, 75, 160, 280})
    void theSunAndCloudsAreWhollyBetweenTheRoofAndTheGround(double roof) {
        double ground = 300;
        RecordingPen pen = new RecordingPen(new Area(0, 0, 600, 334));

        assertThat(pen.record(any -> Scenery.of(World.EARTH).paint(any, any.area(), ground, roof)))
                .filteredOn(mark -> mark.kind() == Kind.OVAL)
                .allMatch(mark -> mark.bounds().y() >= roof && mark.bounds().bottom() <= ground);
    }
}
