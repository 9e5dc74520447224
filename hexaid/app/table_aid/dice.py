"""Density dice, one hex at a time."""

from hexaid.app.blocks import Block, Button, Buttons, Faces, Text, Verdict
from hexaid.app.overlay import Overlay
from hexaid.app.tool import Pointer, Tool
from hexaid.app.workspaces import TABLE_AID
from hexaid.game.commands.smoke import RemoveDensity, RollDensity
from hexaid.game.words import counted
from hexaid.geometry.hexes import Hex


class DiceTool(Tool):
    spec = TABLE_AID.tool("dice", "Density &dice", "D", button="Dice", needs="smoke")
    hex: Hex | None = None

    def click(self, pointer: Pointer) -> None:
        self.hex = pointer.hex

    def die(self, face: int) -> None:
        if self.hex:
            self.session.do(RollDensity([self.hex]), [face])
        else:
            self.session.tell("Click the die's hex first.")

    def roll(self) -> None:
        if self.hex:
            self.session.roll(RollDensity([self.hex]))
        else:
            self.session.tell("Click the die's hex first.")

    def back(self) -> None:
        if self.hex:
            self.session.do(RemoveDensity(self.hex))

    def overlay(self) -> Overlay:
        cloud = self.view.ground.cloud
        is_empty = cloud and self.hex in cloud.hexes and self.hex not in cloud.density
        return Overlay(origin=self.hex, wanted_die=self.hex if is_empty else None)

    def blocks(self) -> list[Block]:
        if not (cloud := self.view.ground.cloud):
            return [Text("Density dice", "heading"), Verdict("No smoke", "pick")]
        down = counted(len(cloud.density), "die is", "dice are")
        note = Text(f"{down} down. Both sides share them until the turn ends.", "quiet")
        if not self.hex:
            hint = Text("To fill a whole line, or all that a firer needs, use Sight.")
            return [Text("Density dice", "heading"), Verdict("Click a hex", "pick"), hint, note]
        heading = Text(f"Density in {self.view.board.label(self.hex)}", "heading")
        if self.hex not in cloud.hexes:
            return [heading, Verdict("Clear of smoke", "pick"), Text("It takes no die."), note]
        if face := cloud.density.get(self.hex):
            verdict = Verdict(f"Density {face}", "pick")
            buttons = [Button("Roll again (R)", self.roll), Button("Take it away", self.back)]
        else:
            verdict = Verdict("No die yet", "maybe")
            buttons = [Button("Roll it (R)", self.roll, primary=True)]
        if self.view.strict:
            return [heading, verdict, *([] if face else [Buttons(buttons)]), note]
        real = Text("Or type or click your own die:")
        return [heading, verdict, Buttons(buttons), real, Faces(self.die), note]
