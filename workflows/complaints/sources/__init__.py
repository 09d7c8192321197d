"""What a draft is given to read: the team's knowledge, and precedents."""
