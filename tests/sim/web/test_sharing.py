"""What Share offers, and what a friend gets from it."""

import pytest
from PIL import Image

from game.save import sections
from sim.cli.main import main
from sim.paths import BOARD_ROOT
from sim.replay.replay import parse_either
from sim.web.runtime import links, today
from sim.web.runtime.links import ArcadeLink
from tests.screens.kit import into, save_with, wait_for, wait_until, win
from tests.screens.level_kit import pick, text_with
from tests.sim.replay.kit import busy_presses
from tests.sim.web.kit import INTO_EDITOR, LEVEL, PUZZLE, SITE, Shelf, content, in_base64, link_of

PRESSES = ["", "UP", "LEFT+A", "UP+RIGHT", "A", "DOWN"]


def play_a_little(tab):
    tab.run(30)
    tab.tap("A")
    wait_until(tab.machine, lambda: tab.machine.app.screen.match.world.tick)
    for buttons in PRESSES:
        tab.run(17, buttons)


def watch(tab):
    for _ in range(30):
        tab.run(20, "B+START")
    assert tab.state["over"]


def level_in(offer):
    return links.parse_link(link_of(offer)).data


def test_a_replay_is_the_same_whatever_else_the_sharer_has_stored_or_done(new_tab):
    stranger = new_tab("arcade=7", Shelf())
    play_a_little(stranger)

    regular = new_tab()
    save = save_with({sections.STARS: b"\3\2", sections.OPTIONS: bytes([1, 1, 2, 0, 0, 1])})
    regular.ask("load_save", "a.sav", in_base64(save))
    secrets = {f"{n}.txt": text_with(("P", n, 2), head=f"name: Secret {n}") for n in range(20)}
    regular.drop(secrets)
    regular.ask("open", "")
    regular.run(2)
    regular.tap(*INTO_EDITOR, "A", "RIGHT", "A")
    regular.ask("open", "arcade=8")
    regular.run(2)
    win(regular.machine)
    regular.ask("open", "arcade=7")
    play_a_little(regular)
    assert regular.offer("replay") == stranger.offer("replay")


def test_a_replay_of_a_level_holds_only_its_start_and_the_presses(new_tab):
    tab = new_tab()
    tab.drop({"private name.txt": b"# A note to self\nauthor: Me\n" + LEVEL, "z.txt": PUZZLE})
    play_a_little(tab)
    offer = tab.offer("replay")
    text = content(offer["file"]).decode()
    assert str(links.parse_link(link_of(offer)).recording) == text
    header = [line[2:].split(": ", 1) for line in text.splitlines()[1:] if line.startswith("#")]
    assert {key for key, _ in header} == {"game version", "play", "dice", "level", "ticks"}
    assert [value for key, value in header if key == "level"] == LEVEL.decode().splitlines()
    presses = [line.split()[1] for line in text.splitlines() if not line.startswith("#")]
    assert presses[-len(PRESSES) :] == [buttons or "-" for buttons in PRESSES]


def test_a_replay_ends_as_the_run_did_in_the_page_and_on_the_desktop(new_tab, tmp_path):
    player = new_tab()
    player.tap(*into("Duel"), "B", "UP", "A", "A")
    play_a_little(player)
    offer, picture = player.offer("replay"), player.machine.picture().tobytes()

    shelf = Shelf()
    friend = new_tab(link_of(offer), shelf)
    assert friend.state["screen"] == "arcade" and friend.mode["text"] == "Replay from arena 1"
    watch(friend)
    assert friend.machine.picture().tobytes() == picture
    assert friend.offer("replay") == offer
    assert friend.ask("own_try") == link_of(player.offer("arcade"))
    friend.game.stop()
    assert shelf == {}

    (tmp_path / "r.txt").write_bytes(content(offer["file"]))
    shot = tmp_path / "last.png"
    assert main(["run", "--replay", str(tmp_path / "r.txt"), "--screenshot", str(shot)]) == 0
    assert Image.open(shot).tobytes() == picture


def test_a_duel_offers_its_last_round_and_the_whole_match_and_can_be_taken_over(new_tab):
    player = new_tab()
    player.tap(*into("Duel"), "A")
    duel = player.machine.app.screen.match
    for buttons in busy_presses(2, 4000):
        player.machine.run(1, buttons)
        if duel.round == 2 and duel.world.tick > 30:
            break
    assert player.offer("replay")["title"].startswith("Replay of round 2 (0:0")
    assert player.offer("whole-replay")["title"].startswith("Whole replay, from round 1")
    friend = new_tab(link_of(player.offer("replay")), Shelf())
    watch(friend)
    friend.ask("open", friend.ask("own_try"))
    friend.run(2)
    own = friend.machine.app.screen.match
    assert friend.mode["text"] == "Your turn, from round 2"
    assert (own.world.tiles, own.drivers) == (duel.world.tiles, duel.drivers)
    friend.tap("START", "UP", "A")
    assert friend.state["screen"] == "mainmenu" and friend.mode["link"] == ""


def test_a_replay_too_long_for_a_chat_is_offered_as_a_file(new_tab, monkeypatch):
    tab = new_tab("arcade=7")
    play_a_little(tab)
    monkeypatch.setattr(links, "CHAT_CHARACTERS", len(tab.offer("replay")["link"]) - 1)
    offer = tab.offer("replay")
    assert "link" not in offer and "Send the file" in offer["note"]
    assert tab.drop({"replay.txt": content(offer["file"])})["mode"]["text"].startswith("Replay")


def test_a_minute_of_busy_play_fits_in_a_thousand_characters(new_tab):
    tab = new_tab()
    tab.drop({"a.txt": (BOARD_ROOT / "game/levels/campaign/20.txt").read_bytes()})
    play_a_little(tab)
    replay = parse_either(content(tab.offer("replay")["file"]).decode(), "replay")
    replay.parts, replay.presses = [replay.parts[0]._replace(ticks=3600)], busy_presses(9, 3600)
    link = links.replay_link(replay)
    assert len(replay.presses.stretches) > 600 and len(f"{SITE}#{link}") <= 1000
    assert links.parse_link(link).recording == replay


def test_todays_run_gives_lines_to_paste_and_its_link_carries_the_score(new_tab):
    tab = new_tab()
    tab.ask("open", tab.ask("todays_link"))
    tab.run(2)
    win(tab.machine)
    wait_for(tab.machine, "upgrade")
    run = tab.machine.app.screen.run
    tab.tap("A")
    day, offer = today.today(), tab.offer("arcade")
    title, score, build, link = tab.offer("today")["text"].splitlines()
    assert title == f"Ricochet, {day.day} {day:%B %Y}" and link == offer["link"]
    assert (
        score.startswith(f"{run.score:,} points, arena ")
        and build == tab.game.playing.run.upgrades[0]
    )
    assert links.parse_link(link_of(offer)) == ArcadeLink(run.seed, score_to_beat=run.score)
    assert not new_tab("arcade=5", Shelf()).offer("today")


def test_share_has_the_drawing_as_it_stands_during_a_try_and_once_it_is_saved(new_tab):
    tab = new_tab()
    tab.drop({"other.txt": LEVEL})
    tab.ask("open", "")
    tab.run(2)
    tab.tap(*INTO_EDITOR)
    tab.click(100, 100)
    assert "Not playable yet" in tab.offer("level")["note"] and "link" not in tab.offer("level")
    pick(tab.machine, "P")
    tab.click(20, 40)
    drawn = level_in(tab.offer("level"))
    assert drawn.split()[3].startswith(b"..P.")
    for presses, screen in [
        (("START", "A"), "practice"),
        (("START", "START", "DOWN", "DOWN", "DOWN", "A"), "levellist"),
        (("B",), "mainmenu"),
    ]:
        tab.tap(*presses)
        assert tab.state["screen"] == screen and level_in(tab.offer("level")) == drawn


def test_share_has_the_file_under_the_cursor_with_its_comments(new_tab):
    tab, noted = new_tab(), b"# By a friend\n" + PUZZLE
    tab.drop({"a.txt": LEVEL, "b.txt": noted})
    tab.tap("START", "UP", "A")
    assert level_in(tab.offer("level")) == LEVEL
    tab.tap("DOWN")
    assert level_in(tab.offer("level")) == noted


@pytest.mark.parametrize(
    ("presses", "file"),
    [
        (into("Campaign"), "campaign/01"),
        ([*into("Campaign"), "A"], "campaign/01"),
        ([*into("Trick shot"), "DOWN"], "tricks/02"),
        ([*into("Trick shot"), "DOWN", "A"], "tricks/02"),
    ],
)
def test_share_has_a_built_in_level(new_tab, presses, file):
    tab = new_tab()
    tab.tap(*presses)
    assert level_in(tab.offer("level")) == (BOARD_ROOT / f"game/levels/{file}.txt").read_bytes()
