"""What a click means and what to show for it, without Qt."""
