"""Reading and writing: scenarios, corrected sheets and saved games."""
