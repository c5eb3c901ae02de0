"""What ships and vehicles share: the people aboard, their throws, and dice against armor."""
