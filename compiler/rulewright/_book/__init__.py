"""The printed reference: what it needs beyond the rules, its pages, and the build."""
