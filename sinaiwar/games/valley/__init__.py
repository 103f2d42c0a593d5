"""Valley of Tears, with the Battalion Combat Series rules that it rests on."""
