"""How a complaint becomes a case, and a case gets its next run."""
