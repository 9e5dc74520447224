"""Asking for the player's real dice. It takes the place of any tool until it is answered."""

from hexaid.gui.blocks import Block, Button, Buttons, DiceGroup, DiceRow, Die, Faces, Text, Verdict
from hexaid.gui.tools.base import Pointer, Tool


class PromptTool(Tool):
    def blocks(self) -> list[Block]:
        assert self.session.asking
        request, roll = self.session.asking
        so_far = [Die(face) for face in request.faces or ()][-9:]
        return [
            Text(request.command.label.capitalize(), "heading"),
            Verdict(f"Throw {roll.count if roll.count > 1 else 'a '}d{roll.sides}", "pick"),
            Text(roll.prompt, "heading"),
            DiceRow([DiceGroup((*so_far, Die(None, wanted=True)))]),
            Text("Type or click what it shows. Backspace corrects; Esc changes nothing.", "quiet"),
            Faces(self.die, roll.sides),
            Buttons([Button("Roll for me (R)", self.roll), Button("Cancel (Esc)", self.escape)]),
        ]

    def click(self, pointer: Pointer) -> None:
        self.session.tell("hexaid is waiting for a die. Type it, or press Esc to cancel.")

    def die(self, face: int) -> None:
        assert self.session.asking
        is_ten = face == 0 and self.session.asking[1].sides == 10
        self.session.give_die(10 if is_ten else face)

    def roll(self) -> None:
        self.session.roll_rest()

    def back(self) -> None:
        self.session.take_back_die()

    def escape(self) -> None:
        self.session.cancel()
