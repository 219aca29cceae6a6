"""A rule as its sentences: what each part of them is, and what could stand there instead."""
