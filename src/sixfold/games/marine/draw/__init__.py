"""Drawing that several kinds of mission share: portraits, counters and the firefight's board."""
