"""All that the game keeps in its data folder, and the files that go in and out. Only it speaks SQL."""
