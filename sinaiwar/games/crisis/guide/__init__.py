"""What the window can ask about a view: reach, forecasts, refusals and overlays."""
