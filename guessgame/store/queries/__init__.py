"""The SQL that reads and changes players and rounds. Each function takes an open connection."""
