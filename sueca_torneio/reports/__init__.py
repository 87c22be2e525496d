"""PDF documents and Excel workbooks, made from a snapshot."""
