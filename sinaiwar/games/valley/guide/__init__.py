"""What a player can work out from his view: reach, forecasts, overlays and refusals."""
