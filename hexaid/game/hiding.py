"""Hidden units on hexes: what gives them away, and revealing them."""

from hexaid.game.act import Act, change
from hexaid.game.state import State
from hexaid.model.events import Aside
from hexaid.model.log import Entry
from hexaid.rules.hex_game.field import Field
from hexaid.rules.hex_game.sight import look
from hexaid.rules.hex_game.stacking import excess


def reveal(act: Act, unit_id: str) -> None:
    """Reveal a unit, if it is hidden. On hexes, the rest of its side in its hex come with it.

    A dummy that is revealed is gone.
    """
    state, unit = act.state, act.state.units[unit_id]
    is_whole_hex = unit.hex is not None and state.table.has_unit_rules
    with_it = (k for k, u in state.units.items() if (u.hex, u.side) == (unit.hex, unit.side))
    for k in (k for k in (with_it if is_whole_hex else [unit_id]) if state.units[k].hidden):
        is_gone = state.units[k].destroyed or state.field.card(k).has("dummy")
        change(act, k, hidden=False, destroyed=is_gone)
        where = f" {state.table.place(unit.hex)}" if unit.hex else ""
        text = f"{state.field.name(k)} is revealed{where}."
        act.log(Entry(text=text, reveals=True, is_news=is_whole_hex, event=Aside()))


def reveal_to(act: Act, watcher: str) -> bool:
    """Reveal the enemies that one unit finds from where it stands, and say if there were any."""
    found = [k for k in _hidden(act.state) if _finds(act.state.field, watcher, k)]
    for unit_id in found:
        reveal(act, unit_id)
    return bool(found)


def reveal_all_found(act: Act) -> bool:
    """Reveal every unit that can no longer be hidden, and say if there were any."""
    state = act.state
    found = [k for k in _hidden(state) if state.mode == "over" or _is_given_away(state.field, k)]
    for unit_id in found:
        reveal(act, unit_id)
    return bool(found)


def _hidden(state: State) -> list[str]:
    if not state.scenario.hides_on_hexes or state.mode == "set-up":
        return []
    return [unit_id for unit_id, unit in state.units.items() if unit.hidden and unit.hex]


def _is_given_away(field: Field, unit_id: str) -> bool:
    unit, hex_ = field.units[unit_id], field.hex(unit_id)
    is_harmed = unit.hits or unit.is_impaired or unit.destroyed
    has_company = any(not field.units[other].hidden for other in field.near(hex_))
    if is_harmed or has_company or excess(field, hex_, unit.side):
        return True
    return any(_finds(field, enemy, unit_id) for enemy in field.enemies_of(unit.side))


def _finds(field: Field, watcher: str, unit_id: str) -> bool:
    """An enemy finds it from the next hex; and from wherever it is in sight, if it has no cover."""
    eyes, unit, board = field.units[watcher], field.units[unit_id], field.ground.board
    if eyes.side == unit.side or not eyes.on_ground:
        return False
    here, there = field.hex(watcher), field.hex(unit_id)
    cover = board.table[board.terrain[there]].cover
    is_covered = cover == "yes" or (cover == "soldiers" and not field.card(unit_id).is_vehicle)
    is_seen = not is_covered and look(field.ground, here, there).verdict == "seen"
    return here.distance(there) <= 1 or is_seen
