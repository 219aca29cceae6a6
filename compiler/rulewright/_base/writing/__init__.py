"""Every file that Rulewright writes is written here, through `guard.write`."""
