"""The judges' phones: who may write, on which matches, and the pages that they see."""
