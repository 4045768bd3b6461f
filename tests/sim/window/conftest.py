import pytest

from sim.window.view import display


@pytest.fixture
def unseen_display(monkeypatch):
    for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.setenv(name, "dummy")
    with display():
        yield
