import os

import pytest


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """The cut tests make thousands of writes, and flushing each would take minutes."""
    monkeypatch.setattr(os, "fsync", lambda handle: None)
