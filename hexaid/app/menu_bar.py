"""The menus of the game and its workspaces. The window adds those of its own affairs."""

from functools import partial

from hexaid.app.application import Application
from hexaid.app.editor.menu import editor_menu
from hexaid.app.menus import Item, Menu
from hexaid.app.orders_menu import orders_menu
from hexaid.app.practice.menu import practice_menu
from hexaid.app.session import Session
from hexaid.files.corrections import with_bundled_sheets
from hexaid.game.commands.corrections import ConfirmMap
from hexaid.game.commands.firing import HoldFire
from hexaid.game.commands.revise import Revise
from hexaid.game.commands.set_up import DropPhases
from hexaid.game.commands.smoke import SetSmoke
from hexaid.game.commands.turns import FinishTurn, SetStrict
from hexaid.rules.parts.smoke import STAGES, Stage


def menu_bar(app: Application) -> list[Menu]:
    return [_game(app), _edit(app), _tools(app), _dice(app)]


def _game(app: Application) -> Menu:
    session, files = app.session, app.files

    def save() -> None:
        (app.scenario_files if app.is_editing else files).save()

    finish_turn, start = partial(session.do, FinishTurn()), app.window.open_start_screen
    replay = [
        *app.tools.items("replay"),
        Item("earlier", "Step &back", partial(app.step_replay, -1), [","]),
        Item("later", "Step &on", partial(app.step_replay, 1), ["."]),
    ]
    return Menu(
        "&Game",
        [
            Item("next-turn", "&Next turn or phase", app.next_step, ["N"], "Next turn  N"),
            Item("finish-turn", "&Go to the next turn", finish_turn, ["Shift+N"], table="open"),
            None,
            *app.tools.items("game"),
            Item("standard", "Stan&dard game…", app.open_standard_game, ["Ctrl+G"]),
            Item("cards", "Card &library…", app.open_library, ["Ctrl+L"]),
            app.opponent.menu(app.gesture),
            practice_menu(app.coach),
            Menu("Repla&y", replay),
            Menu("R&ules", _rules(app)),
            None,
            Item("start", "S&tart page", start, ["Home"]),
            Item("new", "New ga&me", session.restart, ["Ctrl+N"]),
            Item("new-scenario", "Ma&ke a new scenario…", app.open_new_scenario),
            Item("open", "&Open a game or scenario…", files.browse, ["Ctrl+O"]),
            Menu("R&ecent games", [], files.recent),
            Item("save", "Sa&ve", save, ["Ctrl+S"]),
            Item("save-as", "Save &as…", files.save_as, ["Ctrl+Shift+S"]),
            Item("quit", "&Quit", app.window.quit, ["Ctrl+Q"]),
        ],
    )


def _rules(app: Application) -> list[Item]:
    session = app.session
    return [
        *app.tools.items("rulings"),
        Item(
            "strict",
            "S&trict play",
            lambda: session.do(SetStrict(not session.view.strict)),
            is_on=lambda: session.view.strict,
        ),
        Item(
            "drop",
            "Stop &keeping the phases",
            partial(session.do, DropPhases()),
            is_enabled=lambda: session.view.mode != "aid",
            table="hexes",
        ),
    ]


def _edit(app: Application) -> Menu:
    session = app.session

    def reload() -> None:
        app.files.reload(app.scenario_files.has_unsaved_edits)

    def can_undo() -> bool:
        return bool(session.history.undoable or session.asking)

    def can_redo() -> bool:
        return bool(session.history.undone)

    def can_overrule() -> bool:
        return bool(session.notice and session.notice.anyway)

    return Menu(
        "&Edit",
        [
            Item("undo", "&Undo", session.undo, ["Ctrl+Z"], "Undo", is_enabled=can_undo),
            Item("redo", "&Redo", session.redo, ["Ctrl+Shift+Z", "Ctrl+Y"], is_enabled=can_redo),
            None,
            Item("back", "Take &back the last die or step", app.back, ["Backspace", "Del"]),
            Item("anyway", "Do it &anyway", session.overrule, ["A"], is_enabled=can_overrule),
            Item("escape", "&Let go", app.window.escape, ["Esc"]),
            None,
            _map(app),
            editor_menu(
                session, app.tools, app.choose, app.editor_status, app.scenario_files, reload
            ),
        ],
    )


def _smoke(session: Session, stage: Stage) -> Item:
    return Item(
        f"smoke-{stage}",
        stage.capitalize(),
        partial(session.do, SetSmoke(stage)),
        is_on=lambda: session.view.smoke_stage == stage,
        is_enabled=lambda: session.view.smoke is not None,
    )


def _tools(app: Application) -> Menu:
    session = app.session

    def pick_kind() -> None:
        app.choose("move")
        app.window.open_chooser()

    return Menu(
        "&Tools",
        [
            *app.tools.items("tools"),
            None,
            Item("find", "&Find a hex", app.window.start_search, ["/"]),
            Item("kind", "Pick the kind of &unit", pick_kind, ["K"], table="hexes"),
            Item("next-unit", "Select the &next to act", app.next_unit, ["J"], table="hexes"),
            Item("hold", "&Hold fire", partial(session.do, HoldFire()), ["H"], table="hexes"),
            orders_menu(app),
        ],
    )


def _dice(app: Application) -> Menu:
    def face(digit: int) -> Item:
        enter = partial(app.gesture, lambda: app.tool.die(digit))
        return Item(f"die-{digit}", str(digit), enter, [str(digit)])

    return Menu(
        "&Dice",
        [
            Item("roll", "&Roll what is wanted", lambda: app.gesture(app.tool.roll), ["R"]),
            Menu("&Enter a real die", [face(number % 10) for number in range(1, 11)]),
            None,
            app.session.preference("dice-rolled", "&hexaid rolls for me", "real_dice", False),
            app.session.preference("dice-real", "&Ask for my own dice", "real_dice", True),
            None,
            Menu("&Smoke", [_smoke(app.session, stage) for stage in STAGES]),
        ],
    )


def _map(app: Application) -> Menu:
    session = app.session

    def reset() -> None:
        scenario = session.view.scenario
        shipped = scenario.replace(map=with_bundled_sheets(scenario.map, corrected=False))
        is_done = session.do(Revise(shipped, "all corrections taken back"))
        if is_done and session.sets_usual_map and not session.notice:
            session.tell("New games get the bundled sheets too. Undo brings yours back.")

    correct = app.window.open_context_menu
    return Menu(
        "&Map",
        [
            *app.tools.items("map"),
            Item("correct", "&Correct the hex or selected unit", correct, ["C"]),
            Item(
                "confirm",
                "&It all matches my table",
                partial(session.do, ConfirmMap()),
                is_enabled=lambda: session.view.board.stand_in,
            ),
            Item("reset-map", "&Take back all corrections", reset),
        ],
    )
