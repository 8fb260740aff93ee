package hangtime.study.play;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.game.StudioLevels;
import hangtime.levels.LevelText;
import org.junit.jupiter.api.Test;

class CaveTest {
    @Test
    void aCaveBeginsInTheMiddleOfARoofThatMayHaveAShaft() {
        assertThat(Cave.roofOf(LevelText.read("....G|####.|.....|S....|#####"))).hasValue(3.5 * 32);
    }

    @Test
    void aFloorOrALedgeIsNoRoof() {
        assertThat(Cave.roofOf(LevelText.read("###..|.....|S....|#####|.....|#####")))
                .isEmpty();
    }

    @Test
    void theBuiltInLevelsThatBeginUndergroundHaveOne() {
        assertThat(StudioLevels.values())
                .filteredOn(builtIn -> Cave.roofOf(builtIn.level()).isPresent())
                .containsExactly(StudioLevels.CAVERNS, StudioLevels.BURROW, StudioLevels.TOWER);
    }
}
