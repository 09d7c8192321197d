"""Running workflows: the queue of steps, and what each turn does to a run."""
