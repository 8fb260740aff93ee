id: hangtime
title: Gravity and jumping
glossary: glossary.md
parts:
  - title: A working jump
    lessons:
      - 01-gravity.md
      - 02-terminal-velocity.md
      - 03-jump-design.md
      - 04-short-hops.md
      - 05-landing.md
  - title: A jump that feels good
    lessons:
      - 06-fixed-step.md
