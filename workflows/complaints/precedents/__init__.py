"""Making a precedent of a reply or of a help desk's ticket, without what tells whose it was."""
