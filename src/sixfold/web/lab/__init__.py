"""The lab's pages, and the jobs that run behind them."""
