import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.HashSet;
import java.util.Set;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** A small game. The arrow keys walk, Space jumps, and G switches between Earth and the Moon. */
public class MoonJumper {
    static final double RUN_SPEED = 260; // px/s
    static final double MAX_FALL = 900; // px/s
    static final double JUMP_CUT = 0.45; // the share of the rise that is kept
    static final double FALL_MULTIPLIER = 1.6;
    static final double DT = 1.0 / 120; // seconds in one step
    static final double FLOOR = 500; // the floor's y
    static final double ROOM = 800; // px from wall to wall
    static final double HALF_WIDTH = 16; // of the body, in px

    static double x = ROOM / 2; // the middle of the body
    static double y = FLOOR; // the feet, growing downward
    static double vy = 0; // velocity, positive when falling
    static boolean grounded = true;
    static boolean canCut = false;

    static double gravity = 980; // until a jump is designed
    static double jumpSpeed = 0;
    static double designHeight = 0;
    static double best = 0; // the highest that the feet have been
    static boolean onMoon = false;

    // part: walk
    static void walk(int direction) {
        x += direction * RUN_SPEED * DT; // 260 px/s
        x = Math.max(x, HALF_WIDTH); // the left wall
        x = Math.min(x, ROOM - HALF_WIDTH); // the right wall
    }
    // end: walk

    // part: gravity
    static void pull() {
        vy += gravity * DT;
    }

    static void move() {
        y += vy * DT;
        if (y > FLOOR) {
            y = FLOOR;
            vy = 0;
            grounded = true;
        }
    }
    // end: gravity

    // part: jump
    static void design(double height, double time) {
        designHeight = height;
        gravity = 2 * height / (time * time);
        jumpSpeed = 2 * height / time;
    }

    static void jump(boolean jumpPressed) {
        if (jumpPressed && grounded) {
            vy = -jumpSpeed;
            grounded = false;
            canCut = true; // each jump gets one cut
        }
    }
    // end: jump

    // part: cap
    static void cap() {
        vy = Math.min(vy, MAX_FALL); // 900 px/s
    }
    // end: cap

    // part: cut
    static void cut(boolean jumpDown) {
        if (canCut && !jumpDown) {
            canCut = false;
            if (vy < 0) { // still rising
                vy *= JUMP_CUT; // 0.45
            }
        }
    }
    // end: cut

    // part: weight
    static void pullHarder() {
        if (vy > 0) { // falling
            vy += gravity * (FALL_MULTIPLIER - 1) * DT;
        }
    }
    // end: weight

    // part: worlds
    static void setWorld(boolean moon) {
        onMoon = moon;
        if (moon) {
            design(260, 0.9);
        } else {
            design(140, 0.4);
        }
        best = 0;
    }

    static void keepBest() {
        best = Math.max(best, FLOOR - y);
    }
    // end: worlds

    static void step(int direction, boolean jumpPressed, boolean jumpDown) {
        // part: order
        walk(direction);
        jump(jumpPressed);
        cut(jumpDown);
        pullHarder();
        pull();
        cap();
        move();
        keepBest();
        // end: order
    }

    // The rest is the window, the keyboard and the clock.

    static final Set<Integer> keysDown = new HashSet<>();
    static boolean pressWaiting = false; // a press of jump that no step has seen yet
    static long lastFrame = 0; // nanoseconds
    static double unspent = 0; // seconds that have passed but have not been stepped

    static void press(int key) {
        if (!keysDown.add(key)) {
            return; // a held key repeats, and only its first press counts
        }
        if (key == KeyEvent.VK_SPACE) {
            pressWaiting = true;
        } else if (key == KeyEvent.VK_G) {
            setWorld(!onMoon);
        }
    }

    static void frame() {
        long now = System.nanoTime();
        unspent += Math.min((now - lastFrame) / 1e9, 0.25);
        lastFrame = now;
        int right = keysDown.contains(KeyEvent.VK_RIGHT) ? 1 : 0;
        int left = keysDown.contains(KeyEvent.VK_LEFT) ? 1 : 0;
        while (unspent >= DT) {
            step(right - left, pressWaiting, keysDown.contains(KeyEvent.VK_SPACE));
            pressWaiting = false;
            unspent -= DT;
        }
    }

    static void draw(Graphics pen) {
        pen.setColor(onMoon ? new Color(0x1B2140) : new Color(0x2F6FB3));
        pen.fillRect(0, 0, (int) ROOM, (int) FLOOR);
        pen.setColor(onMoon ? new Color(0x9A9AA5) : new Color(0x4C9A52));
        pen.fillRect(0, (int) FLOOR, (int) ROOM, 40);
        pen.setColor(Color.ORANGE);
        pen.fillRect((int) (x - HALF_WIDTH), (int) y - 48, (int) (2 * HALF_WIDTH), 48);
        pen.setColor(Color.WHITE);
        int line = (int) (FLOOR - designHeight);
        pen.drawLine(0, line, (int) ROOM, line);
        pen.drawString(String.format("%s: best jump %.1f px", onMoon ? "Moon" : "Earth", best), 12, 24);
    }

    static void openWindow() {
        JPanel scene = new JPanel() {
            @Override
            protected void paintComponent(Graphics pen) {
                draw(pen);
            }
        };
        scene.setPreferredSize(new Dimension((int) ROOM, (int) FLOOR + 40));
        JFrame window = new JFrame("Moon jumper");
        window.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                press(event.getKeyCode());
            }

            @Override
            public void keyReleased(KeyEvent event) {
                keysDown.remove(event.getKeyCode());
            }
        });
        window.add(scene);
        window.setResizable(false);
        window.pack();
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.setVisible(true);

        lastFrame = System.nanoTime();
        Timer clock = new Timer(15, tick -> {
            frame();
            scene.repaint();
        });
        clock.start();
    }

    public static void main(String[] args) {
        setWorld(false);
        SwingUtilities.invokeLater(MoonJumper::openWindow);
    }
}
