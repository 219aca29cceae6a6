format: 1
id: ferry
version: 1.0.0
name: Ferry Brawl
