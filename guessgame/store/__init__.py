"""All that the game keeps in its data folder, and all of its SQL."""
