"""What each form of link opens, and what the bar and the address then say."""

import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from sim.errors import UserError
from sim.machine.script import parse_script
from sim.replay.replay import Part, parse_either, replay_of
from sim.replay.starts.arcade import ArcadeStart
from sim.web.runtime import links, today
from sim.web.runtime.links import ArcadeLink
from tests.screens.kit import into, lose_all_lives, wait_for, win
from tests.sim.web.kit import LEVEL, PUZZLE, Refused, content

START = ArcadeStart(dice=5, seed=4, arena=1, lives=3)
REPLAY = replay_of([Part(START, 39)], parse_script("30 UP\n9 A"))
WRITTEN = {
    "level": links.level_link(LEVEL),
    "run": links.arcade_link(ArcadeLink(310704, score_to_beat=1200)),
    "replay": links.replay_link(REPLAY),
    "start": links.start_link(START),
}
# Share wrote these in that release: a level, a seed and a replay.
OF_2_2_0 = Path(__file__).with_name("links-2.2.0.txt").read_text().split()


def by_hand(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def recording_link(text):
    return "replay=0." + by_hand(zlib.compress(text.encode()))


def test_the_forms_for_writing_by_hand_open_their_level_and_their_run(new_tab):
    tab = new_tab("level=" + by_hand(PUZZLE))
    assert tab.state["screen"] == "trick" and content(tab.offer("level")["file"]) == PUZZLE
    assert tab.ask("open", "arcade=000123")["text"] == "Arcade run, seed 000123"
    tab.run(2)
    assert tab.state["screen"] == "arcade" and tab.machine.app.screen.run.seed == 123


def test_the_links_of_2_2_0_open(new_tab):
    level, seed, replay = OF_2_2_0
    assert content(new_tab(level).offer("level")["file"]) == PUZZLE
    tab = new_tab(seed)
    assert tab.machine.app.screen.run.seed == 845199
    assert "Ricochet 2.2.0" in tab.ask("open", replay)["warning"]
    tab.run(200)
    assert tab.state["over"] and tab.state["screen"] == "arcade"


def test_the_links_of_2_3_0_hold_what_they_held():
    here = Path(__file__).parent
    replay = parse_either((here.parent / "replay" / "replay-1.txt").read_text(), "replay")
    assert list(map(links.parse_link, (here / "links-2.3.0.txt").read_text().split())) == [
        links.LevelLink(PUZZLE, "One Shot"),
        ArcadeLink(7, tank=2, rank=1, score_to_beat=1200),
        links.ReplayLink(replay),
        links.StartLink(replay.parts[1].start),
    ]


def test_a_seeds_link_starts_with_the_sharers_tank_and_rank(new_tab):
    link = links.arcade_link(ArcadeLink(7, tank=2, rank=1))
    tab = new_tab(link)
    run = tab.machine.app.screen.run
    assert (run.tank, run.rank) == (2, 1) and tab.offer("arcade")["link"].endswith(link)


def test_todays_seed_can_be_entered_on_a_handheld():
    assert today.run_of_day(date(2031, 7, 4)).seed == 310704


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("arcade=", "no arcade seed"),
        ("arcade=99999999999", "no arcade seed"),
        ("arcade=12x4", "no arcade seed"),
        ("arcade=1,000", "no arcade seed"),
        (WRITTEN["run"].replace("1200", "1100"), "damaged"),
        (links.arcade_link(ArcadeLink(1, tank=99)), "newer version"),
        ("maze=4", "newer version"),
        ("level=", "damaged"),
        ("level=<script>", "damaged"),
        ("level=" + by_hand(LEVEL)[:-42], "cut short"),
        (links.level_link(LEVEL.replace(b"1", b"?")), "newer version"),
        (links.level_link(LEVEL + b"\n" * 2000), "too large"),
        ("level=" + "A" * 70_000, "too large"),
        (links.replay_link(replace(REPLAY, parts=[Part(START, 10**6)])), "too large"),
        (OF_2_2_0[2][:-8], "cut short"),
        (recording_link(" " * 9_000_000), "too large"),
        (recording_link("# ricochet recording 2\n1 A"), "update it"),
        (recording_link("# ricochet recording 1\n999999999 A"), "longer than"),
        (recording_link("# ricochet recording 1\n# file: /code.py eJwDAAAAAAE=\n1 A"), "only hold"),
        (recording_link("# ricochet recording 1\n# file: /levels/../a eJw=\n1 A"), "only hold"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_link_says_why(link, cause):
    with pytest.raises(UserError, match=cause):
        links.parse_link(link)


@pytest.mark.parametrize("kind", WRITTEN)
def test_every_cut_of_a_link_is_noticed(kind):
    for length in range(1, len(WRITTEN[kind])):
        with pytest.raises(UserError, match="cut short"):
            links.parse_link(WRITTEN[kind][:length])


@pytest.mark.parametrize("link", [*WRITTEN.values(), *OF_2_2_0], ids=lambda text: text[:8])
def test_what_a_chat_puts_after_a_link_is_ignored(link):
    for stray in (".", ")", ",", "!", "?utm_source=chat", "%29.", "&a=1", " see?", ">", "**", "=="):
        assert links.parse_link(link + stray) == links.parse_link(link)


@pytest.mark.parametrize("kind", WRITTEN)
def test_even_letters_after_a_link_that_share_wrote_are_ignored(kind):
    for stray in ("_", "--", "lol", "1234"):
        assert links.parse_link(WRITTEN[kind] + stray) == links.parse_link(WRITTEN[kind])


def test_a_bad_link_leaves_the_game_running(new_tab):
    tab = new_tab("arcade=5")
    with pytest.raises(Refused):
        tab.ask("open", "level=AAAA")
    tab.run(1)
    assert tab.state["screen"] == "arcade" and tab.mode["link"] == "arcade=5"


def test_a_replay_from_another_version_plays_and_says_so(new_tab):
    link = links.replay_link(replace(REPLAY, game_version="0.9"))
    assert "Ricochet 0.9" in new_tab().ask("open", link)["warning"]


def test_the_score_to_beat_is_shown_until_it_is_beaten(new_tab):
    tab = new_tab(links.arcade_link(ArcadeLink(5, score_to_beat=40)))
    assert tab.mode["text"] == "To beat: 40 · Arcade run, seed 000005"
    assert tab.state["notes"] == ["The score to beat is 40."]
    win(tab.machine)
    tab.run(1)
    assert tab.mode["text"].startswith("You beat 40!")
    assert tab.state["notes"] == ["You have beaten 40 points!"]


def test_the_bar_and_the_address_follow_the_run_that_is_played(new_tab):
    daily = today.run_of_day(today.today())
    link = links.arcade_link(replace(daily, score_to_beat=9000))
    tab = new_tab(link)
    lose_all_lives(tab.machine)
    wait_for(tab.machine, "result")
    tab.run(1)
    assert tab.mode["text"].startswith("9,000 stands · Today's run") and tab.mode["link"] == link
    assert "9,000 is not beaten yet" in tab.state["notes"][-1]
    tab.tap("A")
    seed = tab.machine.app.screen.run.seed
    assert seed != daily.seed and tab.mode["text"] == f"Arcade run, seed {seed:06}"
    assert links.parse_link(tab.mode["link"]) == ArcadeLink(seed)
    tab.run(30)
    tab.tap("START", "UP", "A")
    assert tab.state["screen"] == "arcademenu" and tab.mode["text"] == tab.mode["link"] == ""


@pytest.mark.parametrize("is_kept", [False, True])
def test_a_linked_level_stays_in_the_list_only_if_it_is_kept(new_tab, is_kept):
    tab = new_tab(links.level_link(LEVEL))
    tab.tap("START", "UP", "A")
    assert tab.state["screen"] == "levellist" and tab.mode["canKeep"] and tab.levels() == {}
    if is_kept:
        tab.ask("keep_linked_level")
        assert not tab.mode["canKeep"]
    tab.tap("B", *into("Levels")[1:])
    assert tab.mode["text"] == tab.mode["link"] == ""
    kept = {"open field.txt": LEVEL} if is_kept else {}
    assert tab.machine.drive.listdir("/levels") == ["House", *kept]
    tab.game.stop()
    assert new_tab().levels() == kept
