id: starter
title: My course
glossary: glossary.md
parts:
  - title: Writing a course
    lessons:
      - 01-first-lesson.md
      - 02-questions.md
      - 03-tasks.md
