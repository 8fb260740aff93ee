id: hangtime
title: Gravity and jumping
parts:
  - title: A working jump
    lessons:
      - 01-gravity.md
