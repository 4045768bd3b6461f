"""What the window and the web page share: a run of the game, its data folder, input and sound."""
