"""A fight that someone takes part in: sheets, prompts, the record and the referee."""
