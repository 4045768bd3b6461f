from sim.window import userdata


def test_the_save_is_blank_until_written(data_folder):
    assert userdata.read_nvm() == b""
    userdata.write_nvm(b"one")
    userdata.write_nvm(b"two")
    assert userdata.read_nvm() == b"two"
    assert list(data_folder.iterdir()) == [userdata.nvm_file()]


def test_levels_leave_out_folders_and_hidden_files():
    (userdata.levels_folder() / "old").mkdir(parents=True)
    for name in ("a.txt", ".a.txt.swp"):
        (userdata.levels_folder() / name).write_text("P")
    assert userdata.level_files() == {"/levels/a.txt": b"P"}


def test_a_fresh_path_never_names_an_existing_file(data_folder):
    for _ in range(3):
        userdata.fresh_path("pictures", ".png").touch()
    assert len(list(data_folder.glob("pictures/*.png"))) == 3
