"""The terminal front end. It never imports Qt."""
