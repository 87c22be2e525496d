"""The documents of a tournament of pairs. `print_request.Document` lists them."""
