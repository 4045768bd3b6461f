"""The pages before and after a run, which lead to one another without passing through play."""
