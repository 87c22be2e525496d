"""PDF documents and Excel workbooks: the engines that any event can use, and a tournament's own."""
