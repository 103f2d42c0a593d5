"""Elusive Victory. Bare numbers in comments are its rules."""
