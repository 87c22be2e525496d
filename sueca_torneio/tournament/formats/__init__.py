"""The formats of a stage. Each is one class in one module, and `registry` lists them."""
