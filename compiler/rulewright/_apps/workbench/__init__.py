"""The workbench: a page in the browser, and the local server behind it."""
