"""What users type and write: errors that name their place, forgiving names, and typed conversion."""
