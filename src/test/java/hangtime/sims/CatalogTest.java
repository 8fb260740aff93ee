package hangtime.sims;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.code.ExerciseSimulator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CatalogTest {
    /** Saved runs and copied blocks name a simulator by its spec, and are opened through the catalog. */
    @Test
    void eachSimulatorIsListedUnderItsSpecsName() {
        assertThat(Catalog.all())
                .isNotEmpty()
                .allSatisfy(simulator ->
                        assertThat(Catalog.find(simulator.spec().name()).spec()).isSameAs(simulator.spec()));
    }

    @Test
    void everyParameterExplainsItselfInALine() {
        Stream.concat(Catalog.all().stream(), Stream.of(ExerciseSimulator.of(List.of())))
                .flatMap(simulator -> simulator.spec().parameters().stream())
                .forEach(parameter ->
                        assertThat(parameter.explanation()).as(parameter.name()).matches("\\p{Lu}.{10,72}\\."));
    }
}
