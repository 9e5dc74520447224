"""Each site's markup, and posts that are too long for it."""

import re
from dataclasses import replace
from functools import cache

import pytest
from PySide6.QtGui import QTextDocument

from hexaid.files.codes import code_for, has_code, read_code
from hexaid.files.markup import FORUM_MARKUPS
from hexaid.files.posts import post, post_for
from hexaid.files.saves import read_save
from hexaid.files.sites import SITES, length, remembered_site
from hexaid.files.sources import open_source
from hexaid.game.story.moments import moments
from hexaid.game.words.post_words import forces
from hexaid.game.words.prose import Paragraph, ProseTable
from tests.files.test_posts import PLAYED, awkward
from tests.tables import ROOT, position

BREAK = "\N{ZERO WIDTH SPACE}"


@cache
def played():
    return read_save(PLAYED).history


def within(limit, site="discord", **words):
    """The busy game's post, with the story of turn 2, for a site with another limit."""
    actions = next(m.actions for m in moments(played()) if m.name == "Turn 2")
    site = replace(SITES[site], most_characters=limit)
    return post_for(site, played().state.view(), actions=actions, **words)


def escaped(site, text):
    return SITES[site].markup.write([Paragraph(text)]).strip()


@pytest.mark.parametrize("site", SITES)
def test_a_post_that_fits_is_whole_and_opens_again(site):
    view = position().view()
    text, cuts = post_for(SITES[site], view)
    assert (text, cuts) == (SITES[site].markup.write(post(view)), "")
    assert read_code(text) == read_code(code_for(view))


def test_boardgamegeek_gets_only_its_own_tags_and_no_angle_bracket():
    text = post_for(SITES["bgg"], awkward().view(), "a <b", "[q]x[/q] :star: ;) @ann").text
    assert set(re.findall(r"\[/?([^]=]*)", text)) == {"size", "b", "i", "c"}
    assert not re.search(r"<|:star:|;\)|@ann", text)
    assert "\n• " in text


@pytest.mark.parametrize(
    ("site", "text", "written"),
    [
        ("discord", "@everyone @here", f"@{BREAK}everyone @{BREAK}here"),
        ("discord", "<@&12> <#34>", rf"\<@{BREAK}\&12\> \<\#34\>"),
        ("discord", "||a|| :fire:", r"\|\|a\|\| \:fire:"),
        ("discord", "[a](https://b.c/d_e)", r"\[a\](https\://b.c/d\_e)"),
        ("discord", "a\n-# b\n>>> c\n```", "a\n\\-\\# b\n\\>\\>\\> c\n\\`\\`\\`"),
        ("reddit", "u/ann /R/games 1/2", r"u\/ann /R\/games 1/2"),
        ("reddit", "a^b ^(c) >!d!<", r"a\^b \^(c) \>\!d\!\<"),
        ("reddit", "www.a.b/c_d", r"www\.a.b/c\_d"),
    ],
)
def test_a_sites_own_signs_stay_text(site, text, written):
    assert escaped(site, text) == written


@pytest.mark.parametrize("site", ["reddit", "discord"])
def test_a_markdown_reader_gives_back_what_was_typed(qapp, site):
    typed = r"1. \^a \@b **c** u/d [e](http://f.g/h_i) :j: &amp; <k> ~~l~~ `m` \\"
    (document := QTextDocument()).setMarkdown(escaped(site, typed))
    assert document.toPlainText().replace(BREAK, "") == typed


def test_discord_has_no_tables_and_reddit_no_fences():
    table = ProseTable([["Side", "Wins"], ["Germans", "3"]])
    assert SITES["discord"].markup.write([table]) == "Side · Wins\n- Germans · 3\n"
    view = position().view()
    assert post_for(SITES["reddit"], view).text.endswith(f":\n\n    {code_for(view)}\n")


@pytest.mark.parametrize("site", ["forum", "bgg", "reddit", "discord"])
@pytest.mark.parametrize("limit", [1100, 1400, 2000, 3000, 5000, 9000])
def test_a_shortened_post_fits_says_so_keeps_its_code_and_closes_its_tags(site, limit):
    text, cuts = within(limit, site, title="[b]" * 200, caption="🔥 *so* [i]hot " * 90)
    assert length(text) <= limit
    assert cuts.startswith("Left out to fit: ")
    assert cuts in text
    assert code_for(played().state.view()) in text
    assert text.count("```") in (0, 2)
    if SITES[site].format == "bbcode":
        assert sorted(re.findall(r"\[(\w+)", text)) == sorted(re.findall(r"\[/(\w+)", text))


def test_the_least_important_goes_first():
    whole = within(None).text
    assert within(length(whole)) == (whole, "")
    assert within(length(whole) - 1).cuts == "Left out to fit: the score's details."
    late = within(8000).text
    assert ("Casualties:" in late, "German movement:" in late) == (True, False)
    assert "the start of what happened" in late
    assert "Sherman 2: in E9A" in late
    brief = within(2900).text
    assert "Sherman 2, Canadian Infantrymen 4 in E9A;" in brief
    assert "the units' details" in brief
    least = within(2000).text
    assert all(kept in least for kept in ("Germans lead", "edge's dice", "Stand-in", "Bean965"))
    assert ("### Canadians" in brief, "### Canadians" in least) == (True, False)


def test_units_in_brief_on_an_open_table_keep_their_inches():
    save = ROOT / "tests/fixtures/format-1-villers-bocage.hexaid"
    view = open_source(str(save), 0).history.state.view()
    text = FORUM_MARKUPS["text"].write(forces(view, is_brief=True))
    assert "A Squadron Cromwell 2 at 58E 17.5S;" in text


def test_a_long_caption_ends_between_words():
    text, cuts = within(2000, caption="onward " * 999)
    assert ("onward onward…\n" in text, "the end of the caption" in cuts) == (True, True)


def test_a_note_on_the_dice_outlasts_the_story_that_told_it():
    note = "The Germans go first."
    assert within(None, notes=[note]).text.count(note) == 1
    text = within(2000, notes=[note]).text
    assert (note in text, "Initiative" in text) == (True, False)


def test_a_code_goes_only_if_it_is_too_long_by_itself():
    code = code_for(played().state.view())
    alone = f"```\n{code}\n```\n"
    assert within(len(alone)).text == alone
    text, cuts = within(len(alone) - 1)
    assert (has_code(text), "the position's code" in cuts) == (False, True)
    assert length(text) < len(alone)


def test_an_emoji_counts_twice():
    assert (SITES["discord"].takes("🔥" * 1000), SITES["discord"].takes("🔥" * 1001)) == (
        True,
        False,
    )


@pytest.mark.parametrize("markup", FORUM_MARKUPS)
@pytest.mark.parametrize("key", ["", "a-later-site"])
def test_settings_with_no_known_site_keep_their_markup(key, markup):
    assert remembered_site(key, markup).markup is FORUM_MARKUPS[markup]


@pytest.mark.parametrize("save", sorted((ROOT / "tests/fixtures").glob("format-1*.hexaid")))
def test_the_command_fits_any_game_on_discord(cli, save):
    status, out, err = cli("post", save, "--site", "Discord")
    assert (status, length(out) <= 2000, has_code(out)) == (0, True, True)
    assert ("Left out" in out) == ("Left out" in err)


def test_a_site_and_a_format_are_not_taken_together(cli):
    with pytest.raises(SystemExit, match="2"):
        cli("post", "tractable", "--site", "reddit", "--format", "text")


@pytest.mark.parametrize("site", SITES.values(), ids=list(SITES))
def test_the_manual_has_each_sites_figures(site):
    page = (ROOT / "docs/reference/posts.md").read_text("utf-8")
    (row,) = [line for line in page.splitlines() if f" `{site.key}`" in line]
    characters = f"{site.most_characters:,}" if site.most_characters else "None"
    assert f"| {site.picture_kind}, {site.width}" in row
    assert f"| {site.size_limit or 'None'}" in row
    assert row.split("|")[-2].strip().startswith(characters)
