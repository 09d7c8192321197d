"""What other programs ask for over HTTP, and the tokens that they hold."""
