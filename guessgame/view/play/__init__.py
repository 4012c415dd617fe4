"""What play looks like: the scene and its parts."""
