"""The ways in: the command line, the Python API, the language server and the workbench."""
