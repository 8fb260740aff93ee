package hangtime.ui.shell;

import hangtime.course.files.CourseFiles;
import hangtime.store.DataFolder;
import org.jspecify.annotations.Nullable;

/** What to open: a course, a lesson in it if one was named, and the folder that holds saved work. */
public record Request(CourseFiles files, @Nullable String lesson, DataFolder dataFolder, boolean present) {}
