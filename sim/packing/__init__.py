"""Art, sound, levels and the compiled code, as the files of the drive."""
