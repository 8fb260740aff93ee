"""Takes "+KEY", "-KEY" and "frame" to an exported game's Play, and reports its title and then each frame."""

from pathlib import Path

from play import Play
from player import DT

play = Play(lambda event: None)
print(play.title())
for order in Path(__file__).with_name("orders.txt").read_text().split():
    if order == "frame":
        play.advance(DT)
        world = play.world
        print(len(play.run), world.player.x, -world.player.y, len(world.coins), world.deaths)
    elif order.startswith("+"):
        play.press(order[1:].lower())
    else:
        play.release(order[1:].lower())
