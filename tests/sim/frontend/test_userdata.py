from sim.frontend import userdata


def test_a_fresh_path_never_names_an_existing_file(data_folder):
    for _ in range(3):
        userdata.fresh_path("pictures", ".png").touch()
    assert len(list(data_folder.glob("pictures/*.png"))) == 3


def test_what_a_killed_window_was_writing_is_cleared_away(data_folder):
    for name in ("nvm.4321.tmp", ".draft", "mine.tmp"):
        (data_folder / name).touch()
    userdata.remove_drafts()
    userdata.replace_file(data_folder / "nvm.bin", b"save")
    assert {path.name for path in data_folder.iterdir()} == {"mine.tmp", "nvm.bin"}
