"""The workbench with no server: in a browser's worker, under Pyodide."""
