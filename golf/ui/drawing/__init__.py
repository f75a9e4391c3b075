"""What views are made of: escaped markup, and scenes."""
