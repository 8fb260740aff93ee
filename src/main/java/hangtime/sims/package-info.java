/**
 * The catalog of simulators. Each lives in a package of its own below this one.
 * A new simulator is a model, an explainer, a painter and one line in the catalog.
 */
@NullMarked
package hangtime.sims;

import org.jspecify.annotations.NullMarked;
