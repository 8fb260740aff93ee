"""Plays input.txt through the exported world in each folder, and writes trace.txt."""

import importlib
import sys
from pathlib import Path

folders = [Path(name) for name in sys.argv[1:]]
# Opening the window needs pygame, but its syntax can be checked without.
for file in folders[0].glob("*.py"):
    compile(file.read_text("ascii"), str(file), "exec")

for folder in folders:
    sys.path.insert(0, str(folder))
    buttons = importlib.import_module("player").Buttons
    levels = importlib.import_module("levels")
    world = importlib.import_module("world").World(levels.LEVELS[0])
    (folder / "name.txt").write_text(levels.NAME, "utf-8")
    with open(folder / "trace.txt", "w") as trace:
        for row in (folder / "input.txt").read_text().splitlines():
            direction, pressed, down = row.split()
            world.step(buttons(int(direction), pressed == "true", down == "true"))
            player = world.player
            tally = (len(world.coins), world.deaths, world.finished)
            trace.write("%r %r %s %d %d %s\n" % (player.x, -player.y, player.on_ground, *tally))

    sys.path.pop(0)
    for module in ("player", "level", "levels", "world"):
        del sys.modules[module]
