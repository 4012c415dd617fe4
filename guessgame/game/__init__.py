"""Game, which is all that a front end holds, and the snapshots that it hands out."""
