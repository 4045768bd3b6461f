"""Text, menus and boxes: what the screens are made of."""
