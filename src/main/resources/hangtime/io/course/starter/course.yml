id: starter
title: My course
glossary: glossary.md
# Asked before the course and again after it. The class report gives the gain.
concept-check: concept-check.md
# How the class report names each wrong idea, and the simulator that answers it.
misconceptions:
  no-acceleration-at-top:
    title: Acceleration is zero at the top
    see: 02-questions.md#time-to-the-top
  heavier-falls-faster:
    title: Heavier things fall faster
    see: 01-first-lesson.md#two-masses
parts:
  - title: Writing a course
    lessons:
      - 01-first-lesson.md
      - 02-questions.md
      - 03-tasks.md
