package hangtime.io.course;

import hangtime.course.Check;
import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.io.picture.Typesetter;

/** Tries a course's images and formulas as the window would show them. */
public final class DesktopMedia implements Check.Media {
    @Override
    public void checkImage(Course course, Lesson lesson, String reference) {
        LessonImages.load(course, lesson, reference);
    }

    @Override
    public void checkFormula(String tex) {
        Typesetter.check(tex);
    }
}
