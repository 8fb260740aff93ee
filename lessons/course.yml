id: hangtime
title: Gravity and jumping
glossary: glossary.md
concept-check: concept-check.md
misconceptions:
  heavier-falls-faster:
    title: Heavier things fall faster
    see: 01-gravity.md#predict-mass
  constant-fall-speed:
    title: Things fall at a constant speed
    see: 01-gravity.md#predict-speed
  gravity-grows:
    title: Gravity grows as you fall
    see: 01-gravity.md#predict-speed
  gravity-starts-late:
    title: Gravity starts when the throw wears off
    see: 01-gravity.md#predict-vy
  no-acceleration-at-top:
    title: Acceleration is zero at the top
    see: 01-gravity.md#predict-vy
  up-is-positive:
    title: Up is positive on a screen
    see: 01-gravity.md#predict-vy
  drag-is-a-cap:
    title: Air does nothing until the top speed
    see: 02-terminal-velocity.md#predict-race
  mass-never-matters:
    title: Mass makes no difference, even in air
    see: 02-terminal-velocity.md#predict-heavy
  frame-is-time:
    title: A frame is a unit of time
    see: 04-short-hops.md#predict-every-frame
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
