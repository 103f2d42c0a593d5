"""Shows the owner's scans beneath the counters, whatever their size."""
