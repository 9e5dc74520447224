"""Every tool that a player can choose, in the order of the menus and the buttons."""

from hexaid.app.editor.check import CheckPage
from hexaid.app.editor.forces import ForcesPage
from hexaid.app.editor.labels import LabelsPage
from hexaid.app.editor.numbers import NumbersPage
from hexaid.app.editor.paint import PaintPage
from hexaid.app.editor.photo import PhotoPage
from hexaid.app.editor.places import PlacesPage
from hexaid.app.editor.rules import RulesEditor
from hexaid.app.editor.sheets import SheetsPage
from hexaid.app.editor.zones import ZonesPage
from hexaid.app.keys_page import KeysPage
from hexaid.app.mail import ByPostPage
from hexaid.app.opponent.page import ComputerPage
from hexaid.app.opponent.reviewing import ReviewPage
from hexaid.app.pages import FaultsPage, RulingsPage
from hexaid.app.playing.game_pages import LuckPage, ReplayPage, ScorePage, WholeGamePage
from hexaid.app.playing.standing_orders import StandingOrdersPage
from hexaid.app.playing.units import UnitsTool
from hexaid.app.practice.pages import OddsPage, PracticePage
from hexaid.app.referee.ruler import RulerTool
from hexaid.app.referee.stands import RefereeTool
from hexaid.app.table_aid.dice import DiceTool
from hexaid.app.table_aid.edge import EdgeTool
from hexaid.app.table_aid.match import MatchTool
from hexaid.app.table_aid.move import MoveTool
from hexaid.app.table_aid.sight import SightTool
from hexaid.app.tool import Tool

TOOLS: tuple[type[Tool], ...] = (
    RefereeTool,
    RulerTool,
    UnitsTool,
    SightTool,
    MoveTool,
    DiceTool,
    EdgeTool,
    MatchTool,
    ScorePage,
    LuckPage,
    StandingOrdersPage,
    ByPostPage,
    WholeGamePage,
    ReplayPage,
    ReviewPage,
    RulingsPage,
    FaultsPage,
    KeysPage,
    ComputerPage,
    PracticePage,
    OddsPage,
    PhotoPage,
    PaintPage,
    PlacesPage,
    ZonesPage,
    SheetsPage,
    ForcesPage,
    RulesEditor,
    NumbersPage,
    CheckPage,
    LabelsPage,
)
