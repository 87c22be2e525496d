"""Tables, sentences and drawings, ready to show. Knows neither Qt nor PDF."""
