"""A career: from enlisting to the epilogue (pp. 3-17, 29-37)."""
