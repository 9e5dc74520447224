"""What the answer panel shows of a shot."""

from collections.abc import Iterator
from functools import partial

from hexaid.app.blocks import (
    Block,
    Button,
    Buttons,
    Matchup,
    Row,
    Rows,
    Text,
    Toggle,
    Verdict,
)
from hexaid.app.cards import odds_blocks
from hexaid.app.counters import counter_face
from hexaid.app.doubts import with_working
from hexaid.app.overlay import Tone
from hexaid.app.playing.selection import CounterTool, Selection
from hexaid.app.table_aid.sight import sum_of_dice
from hexaid.game import orders, permissions
from hexaid.game.state import View
from hexaid.game.words import fire_words, sentence, sight_words
from hexaid.rules.hex_game.shots import Shot

_AIM_TONES: dict[str, Tone] = {"direct": "good", "indirect": "good", "hidden": "bad"}
_ASPECTS = {"front": " · front armour", "rear": " · rear armour"}


def shot_tone(shot: Shot) -> Tone:
    return "bad" if shot.objections else _AIM_TONES.get(shot.aim, "maybe")


def shot_blocks(tool: CounterTool, chosen: Selection, shot: Shot) -> Iterator[Block]:
    view, field, sight = chosen.view, chosen.view.field, shot.sight
    yield _matchup(view, shot)
    dice = None if sight.obstacles else sum_of_dice(view.board, sight.smoke)
    yield Verdict(sentence(fire_words.standing(shot))[:-1], shot_tone(shot), dice)
    reasons = [*permissions.against_attacking(view, chosen.unit, shot.using), *shot.objections]
    yield from (Text(sentence(reason), "warning") for reason in reasons[:2])
    eyes = f"From {field.name(shot.spotter)}: " if shot.spotter else ""
    seeing = (
        f"{eyes}{sight_words.course(view.ground, sight)} {sight_words.reason(view.ground, sight)}"
    )
    working: list[Block] = [Text(seeing)]
    if shot.attacks:
        attack = shot.attacks[0]
        yield from odds_blocks(shot)
        exact = ", ".join(map(str, fire_words.chances(field, attack).values()))
        working.append(
            Rows([*(Row(*pair) for pair in fire_words.working(attack)), Row("Exactly", exact)])
        )
        working += [Text(note) for note in shot.notes]
    if chosen.target and shot.attacks:
        yield from _controls(tool, chosen, shot)
    working += [Text(text, "quiet") for text in sight_words.ruling_notes(view, sight)]
    yield from with_working(working, sight_words.warnings(view.ground, sight))


def go_buttons(tool: CounterTool, text: str, has_dice: bool) -> Buttons:
    has_real = has_dice and not tool.view.strict
    real = [Button("Enter real dice", tool.ask, tool.session.real_dice)] if has_real else []
    return Buttons([Button(text, tool.roll, not (has_real and tool.session.real_dice)), *real])


def _matchup(view: View, shot: Shot) -> Matchup:
    field, units = view.field, (shot.attacker, shot.target)
    armour = _ASPECTS.get(shot.attacks[0].defence[0].reason, "") if shot.attacks else ""
    range_ = field.hex(shot.attacker).distance(field.hex(shot.target))
    faces = [counter_face(view, unit_id) for unit_id in units]
    return Matchup(faces, " → ".join(map(field.name, units)), f"Range {range_}{armour}")


def _controls(tool: CounterTool, chosen: Selection, shot: Shot) -> Iterator[Block]:
    view = chosen.view
    yield from _special_attacks(tool, chosen, shot)
    yield go_buttons(tool, "Fire (R)", has_dice=True)
    if not view.strict:
        first = "the missing density dice, and then " if shot.missing_dice else ""
        yield Text(f"Or type {first}your number of successes.", "quiet")


def _special_attacks(tool: CounterTool, chosen: Selection, shot: Shot) -> Iterator[Block]:
    """A switch for each special attack that the unit could make on this target."""

    def switch(other: Shot, is_on: bool) -> None:
        chosen.chosen_shot = other if is_on else next(s for s in options if s is not other)
        tool.refresh()

    specials = chosen.view.field.card(chosen.unit).special_attacks
    options = orders.open_shots(chosen.view, chosen.unit, shot.target) if specials else []
    for other in options:
        if special := other.fire.special:
            limit = "once a game" if special.once_a_game else "an extra attack" * special.extra
            text = f"{other.using} ({limit})" if limit else str(other.using)
            if len(options) > 1 or other.using != shot.using:
                yield Toggle(text, other.using == shot.using, partial(switch, other))
            else:
                yield Text(f"With its {text}.")
