"""A replay from the site's Share, in the window."""

from pathlib import Path

from sim.machine import Machine
from sim.replay.playback import Playback
from sim.replay.replay import parse_either
from sim.watcher import Watcher
from sim.window.player import Player

TEXT = (Path(__file__).parents[1] / "replay" / "replay-1.txt").read_text()


def test_it_ends_as_it_does_with_no_window_and_says_so(unseen_display, data_folder):
    replay = parse_either(TEXT, "replay")
    replay.parts = replay.parts[1:2]
    with Watcher([]) as nothing, Machine.of(replay.scenario) as alone:
        player = Player(lambda: replay, nothing, nothing, keeps_save=False, scale=1)
        Playback(alone, replay)
        statuses = set()
        for _ in range(130):
            player.frame()
            statuses.add(player.status)
        alone.run(130)
        assert statuses == {"Replaying", "The end: F5 shows it again"}
        assert player.playthrough.machine.picture() == alone.picture()
        assert str(player.playthrough.recording) == str(replay)
        player.close()
    assert not (data_folder / "nvm.bin").exists()
