"""What the cards of every kind share: the frame, the facts and the words."""
