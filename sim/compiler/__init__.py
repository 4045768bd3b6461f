"""Python in, small .mpy files out. `driver` lists the passes, and docs/build.md explains them."""
