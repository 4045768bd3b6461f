# Before USB starts, the drive is always writable: the one sure time to create or refresh the
# save's second copy. Nothing here hides the drive or the console, and the drive is handed back to
# the PC whatever happens, so this file cannot lock the owner out.
if __name__ == "__main__":
    from game.save.store import open_store

    open_store().prepare()
