"""Rules and areas as sentences with blanks, which the editor fills and a brief prints."""
