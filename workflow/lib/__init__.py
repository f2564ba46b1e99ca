"""What the rules need to know: the settings, and the jobs that follow from them."""
