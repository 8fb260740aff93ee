package hangtime.sims;

import static org.assertj.core.api.Assertions.assertThat;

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
}
