"""Pictures, PDFs, reports and the player aid."""

import os
import re
import shutil
import subprocess
import sys
from random import Random
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, qGray
from PySide6.QtSvg import QSvgRenderer

from hexaid.app.overlay import Overlay
from hexaid.board.photo import Image, Photo
from hexaid.draw.exports import as_image, as_pdf, as_png, as_svg
from hexaid.draw.legend import legend
from hexaid.draw.photos import encoded
from hexaid.draw.picture import Picture, Style, region_between
from hexaid.draw.reports import BattleReport
from hexaid.draw.sketches import sketch_shape
from hexaid.draw.typeset import PlayerAid
from hexaid.files.forms import with_text
from hexaid.files.markup import FORUM_MARKUPS
from hexaid.files.positions import position_in
from hexaid.files.saves import read_save
from hexaid.game.commands.by_hand import MarkUnit, PlaceUnit
from hexaid.game.commands.corrections import ConfirmMap
from hexaid.game.commands.smoke import RollDensity, SetSmoke
from hexaid.game.history import History
from hexaid.game.story.moments import moments, story
from hexaid.game.words.aid_words import aid_sections
from hexaid.model.sketches import Sketch
from tests.files.test_posts import PLAYED, as_passed_on, awkward
from tests.tables import EDGE_OPTION, ROOT, H, do, hexes, position, tractable

pytestmark = pytest.mark.usefixtures("qapp")


def two_tanks(**options):
    state = do(position(**options), PlaceUnit("tiger", H("0812")))
    return do(state, PlaceUnit("sherman-1", H("0702")))


def pages(path):
    return len(re.findall(rb"/Type /Page\b", path.read_bytes()))


def test_an_exported_png_is_a_source_with_its_own_board(cli, tmp_path):
    cli("render", PLAYED, "-o", path := tmp_path / "a.PNG")
    assert cli("score", path, "--json") == cli("score", PLAYED, "--json")
    state = read_save(PLAYED).history.state
    opened = position_in(path.read_bytes(), "", 5)
    assert (opened.view(), opened.luck.thrown) == (as_passed_on(state), {})
    assert path.stat().st_size < 2_000_000


def test_a_png_is_the_same_whatever_the_seed_and_whatever_is_hidden():
    state = two_tanks(seed=1)
    hidden = state.replace(units=state.units | {"tiger": state.units["tiger"].replace(hidden=True)})
    absent = two_tanks(seed=2).replace(units={k: u for k, u in state.units.items() if k != "tiger"})
    files = [
        as_png(Picture(s.view(side)), 300)
        for side in ("canadian", "german")
        for s in (hidden, absent)
    ]
    assert (files[0] == files[1], files[2] == files[3]) == (True, False)


def test_units_that_are_left_out_of_the_picture_are_left_out_of_its_position():
    png = as_png(Picture(two_tanks().view(), Style(hidden=frozenset({"units"}))), 300)
    assert not any(unit.hex for unit in position_in(png, "", 0).units.values())


def test_a_grainy_photo_still_makes_a_png_under_2_mb_and_is_not_carried():
    grain = QImage(Random(0).randbytes(1500 * 1500 * 3), 1500, 1500, QImage.Format.Format_RGB888)
    photo = Photo(file=Image.of(encoded(grain, "JPEG", 80)), in_play=True, opacity=100)
    layout = tractable().map.with_photo(photo, tractable().map.arrangement.frame, ["D", "E", "F"])
    png = as_png(Picture(position(scenario=tractable().replace(map=layout)).view()), 1000)
    assert len(png) < 2_000_000
    assert not position_in(png, "", 0).board.underlays


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (
            lambda png: encoded(
                QImage.fromData(png)
                .copy(0, 0, 9, 9)
                .convertToFormat(QImage.Format.Format_Grayscale8),
                "JPEG",
            ),
            "holds no position",
        ),
        (lambda png: (ROOT / "docs/pictures/sight.png").read_bytes(), "holds no position"),
        (lambda png: png[:300], "its position is damaged"),
        (lambda png: png[:200] + b"xx" + png[202:], "its position is damaged"),
        (lambda png: b"", "not a JPEG or PNG"),
    ],
)
def test_a_picture_with_no_sound_position_is_explained(cli, tmp_path, spoil, cause):
    (path := tmp_path / "a.png").write_bytes(spoil(as_png(Picture(position().view()), 200)))
    status, _, errors = cli("score", path)
    assert (status, cause in errors) == (2, True)


@pytest.mark.parametrize("name", ["a.png", "a.svg", "a.pdf"])
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--width", "0"], "under the limit"),
        (["--width", "9" * 400], "over the limit"),
        (["--hide", "lables"], "unknown layer"),
    ],
)
def test_a_bad_choice_writes_nothing(cli, tmp_path, name, words, cause):
    status, _, errors = cli("render", "tractable", "-o", tmp_path / name, *words)
    assert (status, cause in errors, list(tmp_path.iterdir())) == (2, True, [])


@pytest.mark.parametrize(
    ("command", "name"),
    [("render", "a.svg"), ("aid", "a.pdf"), ("report", "a.pdf"), ("report", "a.md")],
)
def test_an_unwritable_path_is_named(cli, tmp_path, command, name):
    status, _, errors = cli(command, "tractable", "-o", tmp_path / "nowhere" / name, "--width", 200)
    assert (status, "cannot write" in errors) == (2, True)


def test_a_picture_is_the_same_at_any_scale_factor_and_in_the_c_locale(tmp_path):
    for factor in ("1", "1.5", "2"):
        words = [
            sys.executable,
            "-m",
            "hexaid",
            "render",
            "tractable",
            "-o",
            tmp_path / f"{factor}.png",
        ]
        subprocess.run(
            [*words, "--title", "Königstiger"],
            env=os.environ | {"QT_SCALE_FACTOR": factor, "LC_ALL": "C"},
            cwd=ROOT,
            check=True,
        )
    first, *others = (QImage(str(path)) for path in tmp_path.glob("*.png"))
    assert (first.width(), others) == (1000, [first, first])


def test_an_svg_keeps_users_text_as_text_and_looks_like_the_png():
    title = "</text><script>&\x07Zoë"
    drawing = Picture(
        awkward().view(),
        Style(title, region=region_between(tractable().board, H("0205"), H("0812"))),
    )
    svg, image = as_svg(drawing, 500), as_image(drawing, 500)
    root = ElementTree.fromstring(svg)
    assert not [element for element in root.iter() if "script" in element.tag]
    assert "</text><script>& Zoë" in "".join(root.itertext())
    drawn = QImage(image.size(), image.format())
    with QPainter(drawn) as painter:
        QSvgRenderer(svg).render(painter)
    spots = [(x, y) for x in range(5, 500, 7) for y in range(5, image.height(), 7)]
    assert (
        sum(abs(qGray(image.pixel(*s)) - qGray(drawn.pixel(*s))) > 40 for s in spots)
        < len(spots) / 25
    )


def test_the_legend_has_just_what_is_shown():
    def meanings(state, names, *hidden):
        return [
            entry.meaning
            for entry in legend(state.view(), Overlay(hidden=frozenset(hidden)), hexes(names))
        ]

    state = do(two_tanks(density={"0702": 3}), MarkUnit("tiger", "damaged"))
    assert meanings(state, "0702 0903") == ["Canadians", "front", "smoke", "density die", "forest"]
    assert meanings(state, "0702", "smoke", "dice") == ["Canadians", "front"]
    assert meanings(state, "0812 0611 0610") == [
        "Germans",
        "damaged",
        "front",
        "smoke",
        "its edge",
        "town",
        "road",
    ]


@pytest.mark.parametrize(
    "layer", ["labels", "grid", "smoke", "dice", "units", "sketches", "status", "north", "legend"]
)
def test_each_layer_can_be_left_out(layer):
    view = do(awkward(), RollDensity([H("0702")])).view()
    assert as_image(Picture(view, Style(hidden=frozenset({layer}))), 300) != as_image(
        Picture(view), 300
    )


def test_a_picture_notes_stand_in_terrain_and_changed_rulings():
    def says_stand_in(state):
        return "stand-in" in " ".join(Picture(state.view()).notes()).lower()

    assert says_stand_in(position())
    assert not says_stand_in(do(position(), ConfirmMap()))
    assert "After the smoke thins (It stays thin to the end)" in " ".join(
        Picture(position(rules={"after-thinning": "stays"}).view()).notes()
    )


def test_in_greyscale_the_sides_differ():
    drawing = Picture(two_tanks().view())
    image, boxes = as_image(drawing, 740), drawing.scene.layout.counters
    greys = []
    for unit in ("tiger", "sherman-1"):
        counter = image.copy(drawing.map_transform.mapRect(boxes[unit].box).toRect())
        greys.append(
            qGray(counter.scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation).pixel(0, 0))
        )
    assert greys[1] - greys[0] > 50


def test_the_aid_is_one_page_of_the_scenarios_own_numbers(cli, tmp_path):
    assert cli("aid", "tractable", "-o", tmp_path / "aid.pdf", *EDGE_OPTION)[0] == 0
    assert pages(tmp_path / "aid.pdf") == 1
    assert PlayerAid(position().view()).type_size >= 11
    smoke = with_text(tractable().parts["smoke"], ("full", "limits"), "3, 6, 8", "limits")
    state = position(
        scenario=tractable().replace(parts=tractable().parts | {"smoke": smoke}),
        rules={"stacking": "2"},
    )
    pieces = (piece for section in aid_sections(state.view()) for piece in section)
    text = re.sub(" {2,}", " | ", FORUM_MARKUPS["text"].write(pieces))  # Columns are padded.
    for fact in (
        "Full | 3 | 6 | 8 | –",
        "Stacking (changed): Two units",
        "Push on | 5+ | 4+ | stuck",
        "Needs | 5+ | 3+ | automatic",
        "Royal Engineers or Cavalier ARV in the vehicle's own hex",
        "No attack in a phase spent winching, recovering",
        "may not try that hexside again in that turn",
        "fascine, once a game",
        "Hill F43X and Hill F36X, by a ruling",
        "F37A",
    ):
        assert fact in text
    assert ("Marsh" in text, "hedge" in text, "Forest" in text) == (False, False, True)


def test_a_report_has_a_picture_for_each_turn(cli, tmp_path):
    turns = read_save(PLAYED).history.state.time.turn
    assert cli("report", PLAYED, "-o", tmp_path / "my game.md", "--width", 300)[0] == 0
    pictures = re.findall(r"!\[\]\((.*)\)", (tmp_path / "my game.md").read_text("utf-8"))
    assert pictures == [
        "my%20game-set-up.png",
        *(f"my%20game-turn-{n + 1}.png" for n in range(turns)),
        "my%20game-score.png",
    ]
    assert position_in((tmp_path / "my game-turn-2.png").read_bytes(), "", 0).time.turn == 2
    cli("report", PLAYED, "-o", tmp_path / "game.pdf")
    maps = re.findall(rb"/XObject <<\s*/Im", (tmp_path / "game.pdf").read_bytes())
    assert len(maps) == len(pictures)


def printed(pdf):
    """Its pages, as another program draws them."""
    if not shutil.which("pdftoppm"):
        pytest.skip("pdftoppm is not installed")
    subprocess.run(["pdftoppm", "-r", "30", "-png", pdf, pdf.with_suffix("")], check=True)
    return [QImage(str(path)) for path in sorted(pdf.parent.glob(f"{pdf.stem}-*.png"))]


def test_no_page_of_a_report_but_the_last_is_mostly_blank(cli, tmp_path):
    cli("report", PLAYED, "-o", tmp_path / "game.pdf")
    for page in [*printed(tmp_path / "game.pdf")][:-1]:
        rows = range(page.height() * 2 // 5, page.height())
        assert any(qGray(page.pixel(x, y)) < 200 for y in rows for x in range(page.width()))


@pytest.mark.parametrize("stage", ["full", "thinning"])
def test_smoke_is_as_thick_in_a_pdf_as_in_a_png(tmp_path, stage):
    def blue(image, scale, left=0, top=0):
        box = drawing.map_transform.mapRect(
            region_between(drawing.view.board, H("0601"), H("0904"))
        )
        box = QRectF(box.topLeft() * scale, box.size() * scale).translated(left, top)
        mean = image.copy(box.toRect()).scaled(
            1, 1, mode=Qt.TransformationMode.SmoothTransformation
        )
        return mean.pixelColor(0, 0).blue()

    drawing = Picture(do(position(), SetSmoke(stage)).view())
    (tmp_path / "a.pdf").write_bytes(as_pdf(drawing, 1000))
    (page,) = printed(tmp_path / "a.pdf")
    margin = 30 * 10 / 25.4
    scale = (page.height() - 2 * margin) / drawing.size.height()
    on_paper = blue(page, scale, (page.width() - drawing.size.width() * scale) / 2, margin)
    assert on_paper == pytest.approx(blue(as_image(drawing, 740), 1), abs=10)


@pytest.mark.parametrize("corner", ["0305", "0507", "0812"])
@pytest.mark.parametrize("place", ["0305", "corner"])
def test_a_long_note_stays_inside_a_region(corner, place):
    view = position().view()
    drawing = Picture(view, Style(region=region_between(view.board, H("0305"), H(corner))))
    spot = H(corner if place == "corner" else place).centre
    note = Sketch(turn=1, points=(spot,), text="The tanks wait here for the smoke. " * 5)
    assert drawing.region.contains(sketch_shape(drawing.where, note, drawing.region).boundingRect())
    elsewhere = note.replace(points=(H("0101").centre,))
    assert sketch_shape(drawing.where, elsewhere, drawing.region).isEmpty()


def test_a_report_is_of_the_whole_map_whatever_the_region(tmp_path):
    region = region_between(tractable().board, H("0205"), H("0812"))
    for name, style in (("a", Style()), ("b", Style(region=region))):
        list(BattleReport(History(position()), None, style, 200).write(tmp_path / f"{name}.md"))
    assert (tmp_path / "a-turn-1.png").read_bytes() == (tmp_path / "b-turn-1.png").read_bytes()


def test_a_report_tells_the_set_up_by_side_and_kind():
    text = FORUM_MARKUPS["text"].write(story(moments(read_save(PLAYED).history)[0].actions, None))
    assert "sets up" not in text
    assert (
        "- The Germans set up: Panther Ausf. D in E47A; Panzer IV Ausf. G in E12A and E4A;" in text
    )
    assert text.count("- The Canadians set up: ") == 1


@pytest.mark.parametrize("name", ["r.svg", "r.pdf"])
@pytest.mark.parametrize("command", ["post", "check"])
def test_an_svg_or_a_pdf_is_said_to_carry_no_position(cli, tmp_path, command, name):
    cli("render", "tractable", "-o", tmp_path / name)
    status, _, errors = cli(command, tmp_path / name)
    assert (status, "only a PNG carries a position" in errors) == (2, True)
