"""Who plays each seat, and what each browser may see and do."""
