package hangtime.lab.child;

import hangtime.lab.api.Body;
import java.util.Map;

/** One run of a student's program. Its classes are loaded afresh, so that no static field outlives the run. */
final class ProgramRun {
    /** Further than this from the level, in px or px/s, a number is of no use to anyone. */
    private static final double WILDEST = 1e12;

    /** The body has a number that cannot be drawn. */
    static final class Lost extends Exception {
        Lost(String message) {
            super(message);
        }
    }

    int mayPrint = OutputCapture.MOST_BYTES;

    private final StudentProgram program;
    private final Body body;
    private final int rate;
    private int steps;

    ProgramRun(Request.Start start, Map<String, byte[]> classes) throws ReflectiveOperationException {
        StudentProgram.CONSTANTS.clear();
        StudentProgram.CONSTANTS.addAll(start.values());
        ClassLoader loader = new ClassLoader(ProgramRun.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                return bytes == null ? super.findClass(name) : defineClass(name, bytes, 0, bytes.length);
            }
        };
        program = loader.loadClass(Source.CLASS_NAME)
                .asSubclass(StudentProgram.class)
                .getConstructor()
                .newInstance();
        body = new Body(start.x(), start.y(), start.level());
        rate = start.rate();
    }

    Frame step(char buttons) throws Throwable {
        program.hostedStep(body, Request.decode(buttons), 1.0 / rate);
        steps++;
        require("vx", body.vx);
        require("vy", body.vy);
        require("x", body.x);
        require("y", body.y);
        return new Frame(body.x, Body.FLOOR - body.y, body.vx, body.vy, body.grounded);
    }

    private void require(String name, double value) throws Lost {
        if (Double.isNaN(value)) {
            throw new Lost(
                    "In step " + steps + ", body." + name + " became NaN, which means not a number. Look for zero"
                            + " divided by zero, or the square root of something negative.");
        } else if (Math.abs(value) > WILDEST) {
            throw new Lost(
                    "In step " + steps + ", body." + name + " grew beyond all bounds. Look for a division by zero,"
                            + " or a value that is multiplied up in every step.");
        }
    }
}
