"""Scenarios and worked examples: reading them, running them, and measuring what they prove."""
