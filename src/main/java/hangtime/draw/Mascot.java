package hangtime.draw;

/**
 * The little orange jumper, drawn to fill a 32 × 48 px body. Its squash and stretch never touch the physics.
 *
 * @param facing 1 for right and -1 for left
 * @param down 1 when upright and -1 when standing on the ceiling
 * @param stretch 1 at rest, less when squashed and more when stretched
 * @param stride where the feet are in a run, from -1 to 1
 */
public record Mascot(int facing, int down, double stretch, double stride, Face face) {
    /** How it feels about all this. */
    public enum Face {
        CALM,
        EAGER,
        WARY,
        ALARMED
    }

    public static final Rgb FUR = Rgb.of(0xF59638);
    private static final Rgb BELLY = Rgb.of(0xFFD9A3);
    private static final Rgb OUTLINE = Rgb.of(0x6E330A);
    private static final Rgb SCARF = Rgb.of(0x128F95);

    /** Draws it with its feet at this point on the surface. */
    public void paint(Pen pen, double x, double feetY, double zoom) {
        Sketch sketch = new Sketch(pen, x, feetY, zoom * facing / Math.sqrt(stretch), zoom * down * stretch);
        double flutter = face == Face.CALM ? -6 + Math.abs(stride) * 5 : face == Face.EAGER ? -9 : 9;
        sketch.line(SCARF, 4.5, -12, 22, -18, 22 + flutter * 0.4, -22, 22 + flutter);
        sketch.oval(OUTLINE, -7 + stride * 6, 3 + Math.max(0, stride) * 2, 6.5, 3);
        sketch.oval(OUTLINE, 7 - stride * 6, 3 + Math.max(0, -stride) * 2, 6.5, 3);
        sketch.box(OUTLINE, -16, 3, 16, 48, 14);
        sketch.box(FUR, -14.5, 4.5, 14.5, 46.5, 12.5);
        sketch.oval(BELLY, 2, 12.5, 8.5, 6.5);
        sketch.box(SCARF, -16, 19, 16, 23.5, 2);
        paintArm(sketch);
        paintFace(sketch);
    }

    /** The arm swings in a run, trails in a rise, and reaches higher the longer a fall goes on. */
    private void paintArm(Sketch sketch) {
        double[] hand = switch (face) {
            case CALM -> new double[] {-8 - stride * 6, 9.5 + Math.abs(stride) * 2};
            case EAGER -> new double[] {-14, 7};
            case WARY -> new double[] {-20, 16};
            case ALARMED -> new double[] {-20, 38};
        };
        sketch.line(OUTLINE, 6, -8, 16, hand[0], hand[1]);
        sketch.line(FUR, 3.4, -8, 16, hand[0], hand[1]);
    }

    private void paintFace(Sketch sketch) {
        double wide = face == Face.ALARMED ? 1.2 : 1;
        double gaze = face == Face.EAGER ? 1.6 : face == Face.CALM ? 0 : -1.6;
        for (double eyeX : new double[] {-2, 8}) {
            sketch.oval(Rgb.WHITE, eyeX, 36, 4.2 * wide, 5 * wide);
            sketch.oval(Rgb.of(0x22160C), eyeX + 1.2, 36 + gaze, 2.1 / wide, 2.6 / wide);
        }
        switch (face) {
            case CALM -> sketch.line(OUTLINE, 1.4, 0, 28.5, 2, 27, 5, 27, 7, 28.5);
            case EAGER -> sketch.oval(OUTLINE, 3.5, 27.5, 3.6, 2.2);
            case WARY -> sketch.line(OUTLINE, 1.4, 1, 27.5, 6, 27.5);
            case ALARMED -> sketch.oval(OUTLINE, 3.5, 26.5, 2.4, 3);
        }
    }

    /** Draws in the body's own pixels: x forward from its middle, and y up from its feet. */
    private record Sketch(Pen pen, double x, double y, double scaleX, double scaleY) {
        void oval(Rgb colour, double centreX, double centreY, double radiusX, double radiusY) {
            pen.fillOval(
                    x + centreX * scaleX,
                    y - centreY * scaleY,
                    Math.abs(radiusX * scaleX),
                    Math.abs(radiusY * scaleY),
                    colour);
        }

        void box(Rgb colour, double back, double bottom, double front, double top, double radius) {
            Area area = new Area(
                    x + Math.min(back * scaleX, front * scaleX),
                    y - Math.max(bottom * scaleY, top * scaleY),
                    Math.abs((front - back) * scaleX),
                    Math.abs((top - bottom) * scaleY));
            pen.fill(area, radius * Math.abs(scaleX), colour);
        }

        void line(Rgb colour, double width, double... points) {
            double[] placed = new double[points.length];
            for (int i = 0; i < points.length; i += 2) {
                placed[i] = x + points[i] * scaleX;
                placed[i + 1] = y - points[i + 1] * scaleY;
            }
            pen.line(Stroke.solid(colour, width * Math.abs(scaleX)), placed);
        }
    }
}
