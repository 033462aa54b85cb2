"""What the screens do, with no Textual in it: pacing, seeking, and the frames to draw."""
