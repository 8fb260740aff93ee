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
      - 07-forgiving-jumps.md
      - 08-hold-to-rise.md
      - 09-running.md
      - 10-collisions.md
  - title: Build it, break it
    lessons:
      - 11-moon-jumper.md
      - 12-bug-hunt.md
  - title: Further afield
    lessons:
      - 13-air-moves.md
      - 14-bounce-and-friction.md
      - 15-orbits.md
