"""The Suez Canal's bridges (15.0)."""
