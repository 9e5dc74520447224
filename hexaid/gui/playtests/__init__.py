"""The page on which playtests are set up, run, read and replayed."""
