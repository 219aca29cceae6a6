"""The reference: one model of the book, and the formats that it prints in."""
