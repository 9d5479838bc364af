"""Records and receipts in, judgements out. It reads no file, runs no check and has no wording."""
