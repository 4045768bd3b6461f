"""What happens in the arena, tick by tick. Nothing here draws, sounds or reads a button."""
