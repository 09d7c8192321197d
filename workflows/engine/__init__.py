"""Running workflows: the queue of steps, and what each outcome does to a run."""
