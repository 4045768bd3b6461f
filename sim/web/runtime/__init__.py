"""What runs in the browser, under Pyodide. It needs no browser, so it is tested without one."""
