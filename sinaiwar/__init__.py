"""sinaiwar."""
