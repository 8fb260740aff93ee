"""Plays input.txt through the exported controller in each folder, and writes trace.txt."""

import importlib
import sys
from pathlib import Path

for folder in map(Path, sys.argv[1:]):
    sys.path.insert(0, str(folder))
    controller = importlib.import_module("player")
    level = importlib.import_module("level")
    # Running the game needs pygame, but its syntax can be checked without.
    compile((folder / "game.py").read_text(), str(folder / "game.py"), "exec")

    player = controller.Player(level, level.START_X, level.START_Y)
    with open(folder / "trace.txt", "w") as trace:
        for row in (folder / "input.txt").read_text().splitlines():
            direction, pressed, down = row.split()
            player.step(controller.Buttons(int(direction), pressed == "true", down == "true"))
            print(player.x, level.HEIGHT - player.y, player.on_ground, file=trace)

    sys.path.pop(0)
    del sys.modules["player"], sys.modules["level"]
