"""What an operator sets, and what is loaded by it: the app file and the model."""
