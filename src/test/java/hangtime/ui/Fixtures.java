package hangtime.ui;

/** Blocks for the window tests, with answers that follow from the reference throw and jump. */
final class Fixtures {
    static final String MARK = """
            ```predict
            id: peak
            ask: How high on the Moon?
            sim: {use: launch, preset: moon}
            mark: peak
            max: 1000
            why: Less gravity takes longer to stop it.
            ```
            """;

    static final String SKETCH = """
            ```predict
            id: curve
            ask: Sketch the speed.
            sim: {use: fall, set: {air: none, height: 490}}
            sketch: speed
            max: 2000
            ```
            """;

    static final String CHOOSE = """
            ```predict
            id: race
            ask: Which lands first?
            sim: {use: fall, set: {height: 100}}
            choices:
              - {text: The heavy one, why: Mass cancels.}
              - {text: Neither, correct: true, why: Both fall at g.}
            ```
            """;

    static final String CHALLENGE = """
            ```challenge
            id: reach
            ask: Reach the line.
            sim: {use: jumper, input: "0:+jump", controls: [jump-height]}
            goals:
              - {measure: peak, at-least: 190, at-most: 210, too-low: Ask for more.}
            solution: {jump-height: 200}
            ```
            """;

    static final String QUIZ = """
            ```quiz
            id: sign
            ask: Which way is positive?
            choices:
              - {text: Up, why: That is a maths graph.}
              - {text: Down, correct: true, why: Screens count from the top.}
            ```
            """;

    static final String PROMPT = "```journal\nid: thoughts\nask: What surprised you?\n```\n";

    private Fixtures() {}
}
