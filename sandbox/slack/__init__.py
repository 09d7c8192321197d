"""A local Slack. Where the real one is undocumented, this one takes the harsher reading."""
